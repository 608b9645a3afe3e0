<?php
/** Copied to the root of the test WordPress, whose parent folder holds the database and the logs. */

define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:' . dirname(__DIR__) . '/mariadb.sock');
define('DB_CHARSET', 'utf8mb4');
$table_prefix = 'wp_';

define('WP_HOME', file_get_contents(dirname(__DIR__) . '/home.txt'));
define('WP_SITEURL', WP_HOME);
define('DISABLE_WP_CRON', true);
define('AUTOMATIC_UPDATER_DISABLED', true);

// Hooks given here are in place before any plugin loads.
$wp_filter = [
    // No outbound HTTP or mail.
    'pre_http_request' => [10 => [['accepted_args' => 0, 'function' => fn () => new WP_Error('offline', 'Offline.')]]],
    'pre_wp_mail' => [10 => [['accepted_args' => 0, 'function' => fn () => false]]],
    // Related rows leak drafts and protected posts, as Pods can, unless a test asks for the plugin's own behaviour.
    'studio_may_be_related' => [10 => [['accepted_args' => 1, 'function' => fn ($may) => $may || !isset($_GET['discreet'])]]],
];

require_once ABSPATH . 'wp-settings.php';
