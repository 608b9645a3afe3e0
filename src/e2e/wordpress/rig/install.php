<?php
/** Makes WordPress's tables and its administrator. Run in the WordPress folder. */

define('WP_INSTALLING', true);

/** Replaces WordPress's own, whose sample posts would take ids that the studio needs. */
function wp_install_defaults(): void
{
}

require './wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install('Studio', 'editor', 'editor@example.org', false, '', wp_generate_password());
update_option('timezone_string', 'Asia/Shanghai');
update_option('permalink_structure', '/%postname%/');
delete_option('rewrite_rules');
