<?php

/** `save_studio` stores a studio, or part of one, keeping its ids. */

function translated(array $things): array
{
    return array_filter($things, fn ($thing) => count($thing['translations']) > 1);
}

function or_throw(mixed $result): mixed
{
    global $wpdb;
    if (is_wp_error($result) || $result === false) {
        throw new RuntimeException($result ? $result->get_error_message() : $wpdb->last_error);
    }
    return $result;
}

function taxonomy_name(string $rest_name): string
{
    return $rest_name === 'tags' ? 'post_tag' : $rest_name;
}

/** Straight into the tables: `wp_insert_term` can neither keep an id nor share a slug between languages. */
function add_term(array $term): void
{
    global $wpdb;
    ['id' => $id, 'name' => $name, 'slug' => $slug] = $term;
    $name = htmlspecialchars($name, ENT_NOQUOTES);
    or_throw($wpdb->insert($wpdb->terms, ['term_id' => $id, 'name' => $name, 'slug' => sanitize_title($slug)]));
    $row = ['term_id' => $id, 'term_taxonomy_id' => $id, 'taxonomy' => taxonomy_name($term['taxonomy'])];
    or_throw($wpdb->insert($wpdb->term_taxonomy, $row + ['description' => $term['introduce'] ?? '']));
    if (isset($term['lang'])) {
        pll_set_term_language($id, $term['lang']);
    }
}

function add_media(array $media): void
{
    ['id' => $id, 'path' => $path, 'file' => $file] = $media;
    or_throw(wp_insert_attachment(wp_slash([
        'import_id' => $id,
        'guid' => content_url("uploads/$path"),
        'post_mime_type' => wp_check_filetype($path)['type'],
        'post_title' => $media['title'],
        'post_excerpt' => $media['caption'],
        'post_content' => $media['description'],
    ]), $path, 0, true));
    StudioSite\write_field($id, StudioSite\model()['credit'], $media['credit'] ?? '');
    if (is_array($file)) {
        $size = wp_array_slice_assoc($file, ['width', 'height']);
        // The one file stands for its smaller copies too.
        $copy = $size + ['file' => wp_basename($path), 'mime-type' => wp_check_filetype($path)['type']];
        $sizes = array_fill_keys(['medium', 'medium_large', 'large'], $copy);
        wp_update_attachment_metadata($id, $size + ['file' => $path, 'sizes' => $sizes]);
    }
}

function save_post(array $post): void
{
    $id = $post['id'];
    or_throw(wp_insert_post(wp_slash([
        get_post($id) ? 'ID' : 'import_id' => $id,
        'post_type' => $post['type'],
        'post_status' => $post['status'],
        'post_password' => $post['password'] ?? '',
        'post_name' => $post['slug'],
        'post_title' => $post['title'],
        'post_content' => $post['content'],
        'post_excerpt' => $post['excerpt'],
        'post_date' => strtr($post['date'], 'T', ' '),
    ]), true));
    pll_set_post_language($id, $post['lang']);
    set_post_thumbnail($id, $post['featuredMedia'] ?? 0);
    $values = $post['texts'] + $post['files'] + $post['relations'] + ['gallery' => $post['gallery']];
    foreach (array_intersect_key(StudioSite\fields($post['type']), $values) as $name => $field) {
        StudioSite\write_field($id, $field, $values[$name]);
    }
    foreach ($post['terms'] as $taxonomy => $term_ids) {
        or_throw(wp_set_object_terms($id, $term_ids, taxonomy_name($taxonomy)));
    }
}

function menu_target(array $target): array
{
    $value = reset($target);
    return match (key($target)) {
        'archive' => ['type' => 'post_type_archive', 'object' => $value],
        'termId' => ['type' => 'taxonomy', 'object' => get_term($value)->taxonomy, 'object-id' => $value],
        'postId' => ['type' => 'post_type', 'object' => get_post_type($value), 'object-id' => $value],
        'url' => ['type' => 'custom', 'url' => $value],
    };
}

function add_menu_items(int $menu, array $items, int $parent = 0): void
{
    static $position = 0;
    foreach ($items as $item) {
        $values = menu_target($item['target']) + wp_array_slice_assoc($item, ['title', 'description']);
        $values += ['status' => 'publish', 'parent-id' => $parent, 'position' => ++$position];
        $names = array_map(fn ($name) => "menu-item-$name", array_keys($values));
        $id = or_throw(wp_update_nav_menu_item($menu, 0, wp_slash(array_combine($names, $values))));
        add_menu_items($menu, $item['children'] ?? [], $id);
    }
}

function save_studio(array $studio): void
{
    global $wpdb;
    // Polylang Pro lets translations share a slug, and the demo's do.
    add_filter('pre_wp_unique_post_slug', fn ($unique, $wanted) => $wanted, 10, 2);
    wp_defer_term_counting(true);
    $wpdb->query('START TRANSACTION');
    array_map(add_term(...), $studio['terms'] ?? []);
    array_map(fn ($term) => pll_save_term_translations($term['translations']), translated($studio['terms'] ?? []));
    array_map(add_media(...), $studio['media'] ?? []);
    array_map(save_post(...), $studio['posts'] ?? []);
    array_map(fn ($post) => pll_save_post_translations($post['translations']), translated($studio['posts'] ?? []));
    foreach ($studio['menus'] ?? [] as $slug => $items) {
        add_menu_items(or_throw(wp_create_nav_menu($slug)), $items);
    }
    if (isset($studio['identity'])) {
        StudioSite\save_settings(['identity' => $studio['identity']]);
    }
    wp_defer_term_counting(false);
    $wpdb->query('COMMIT');
}
