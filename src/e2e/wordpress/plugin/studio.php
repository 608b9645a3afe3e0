<?php
/**
 * Plugin Name: Studio content model
 * Description: Everything that studio-site reads from WordPress, with no other plugin. It has no editing screens for its fields.
 *
 * Copy this file and the folder beside it to wp-content/mu-plugins.
 */

require __DIR__ . '/studio/types.php';
require __DIR__ . '/studio/fields.php';
require __DIR__ . '/studio/languages.php';
require __DIR__ . '/studio/menus.php';
