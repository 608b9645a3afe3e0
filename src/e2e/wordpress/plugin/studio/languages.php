<?php
/**
 * Languages, as Polylang Pro shows them in the REST API. Posts and terms keep `lang` (`en` or `zh`) and
 * `translations` (language => id, themselves included) in their meta. Uploads and banner locations have no language.
 */

namespace Studio;

use WP_REST_Request;

const LANGUAGES = ['en', 'zh'];
const DEFAULT_LANGUAGE = 'zh';
const TRANSLATED_TYPES = [...CUSTOM_TYPES, 'post', 'page'];

function register_language_fields(array $object_types, string $meta_type): void
{
    foreach (['lang', 'translations'] as $name) {
        register_rest_field($object_types, $name, [
            'get_callback' => fn ($object) => get_metadata($meta_type, $object['id'], $name, true),
        ]);
    }
}

function filter_by_language(array $query, WP_REST_Request $request): array
{
    if (in_array($request['lang'], LANGUAGES, true)) {
        $query['meta_query'][] = ['key' => 'lang', 'value' => $request['lang']];
    }
    return $query;
}

add_action('rest_api_init', function () {
    $taxonomies = array_diff(array_keys(TAXONOMIES), ['location']);
    register_language_fields(TRANSLATED_TYPES, 'post');
    register_language_fields([...$taxonomies, 'tag'], 'term');
    foreach ([...TRANSLATED_TYPES, ...$taxonomies, 'post_tag'] as $name) {
        add_filter("rest_{$name}_query", filter_by_language(...), 10, 2);
    }
});

/** Permalinks start with their language, unless it is the default one. */
function with_prefix(string $link, string $lang): string
{
    return in_array($lang, ['', DEFAULT_LANGUAGE], true) ? $link : str_replace(home_url(), home_url($lang), $link);
}

foreach (['post_link', 'page_link', 'post_type_link'] as $hook) {
    add_filter($hook, fn ($link, $post) => with_prefix($link, get_post($post)->lang), 10, 2);
}
add_filter('term_link', fn ($link, $term) => with_prefix($link, get_term_meta($term->term_id, 'lang', true)), 10, 2);

/** A slug need only be unique in its language: both About pages are `about`. */
add_filter('wp_unique_post_slug', function ($unique, $id, $status, $type, $parent, $wanted) {
    $lang = get_post_meta($id, 'lang', true);
    if ($unique === $wanted || $lang === '') {
        return $unique;
    }
    $rivals = get_posts([
        'post_type' => $type,
        'name' => $wanted,
        'exclude' => [$id],
        'meta_query' => [['key' => 'lang', 'value' => $lang]],
    ]);
    return $rivals ? $unique : $wanted;
}, 10, 6);
