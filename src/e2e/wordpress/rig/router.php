<?php
/** The rewrite rules of a web server, for PHP's built-in one. Notes the status of all but uploads that exist. */

$root = $_SERVER['DOCUMENT_ROOT'];
$address = $_SERVER['REQUEST_URI'];
$path = rawurldecode(explode('?', $address)[0]);

if (str_starts_with($path, '/cms/wp-content/uploads/') && is_file($root . $path)) {
    return false;
}

register_shutdown_function(function () use ($root, $address) {
    file_put_contents("$root/calls.log", http_response_code() . " $address\n", FILE_APPEND | LOCK_EX);
});

if (!str_starts_with($path, '/cms/wp-json')) {
    http_response_code(404);
    exit;
}

$_SERVER['SCRIPT_NAME'] = $_SERVER['PHP_SELF'] = '/cms/index.php';
unset($_SERVER['PATH_INFO']);
require "$root/cms/index.php";
