<?php
/** `/menus/v1/menus/{slug}`, in the shape of the WP-REST-API V2 Menus plugin. */

namespace Studio;

use WP_Error;
use WP_Post;
use WP_REST_Request;

function target_slug(WP_Post $item): ?string
{
    return match ($item->type) {
        'post_type' => get_post((int) $item->object_id)->post_name,
        'taxonomy' => get_term((int) $item->object_id)->slug,
        'post_type_archive' => $item->object,
        default => null,
    };
}

function menu_branch(array $items, int $parent): array
{
    $rows = [];
    foreach (wp_list_filter($items, ['menu_item_parent' => $parent]) as $item) {
        $extras = ['slug' => target_slug($item), 'child_items' => menu_branch($items, $item->ID)];
        $rows[] = get_object_vars($item) + array_filter($extras);
    }
    return $rows;
}

function get_menu(WP_REST_Request $request): array|WP_Error
{
    $menu = wp_get_nav_menu_object($request['slug']);
    return $menu
        ? $menu->to_array() + ['items' => menu_branch(wp_get_nav_menu_items($menu), 0)]
        : new WP_Error('not_found', 'There is no such menu.', ['status' => 404]);
}

add_action('rest_api_init', function () {
    register_rest_route('menus/v1', '/menus/(?P<slug>[\w-]+)', [
        'methods' => 'GET',
        'callback' => get_menu(...),
        'permission_callback' => '__return_true',
    ]);
});
