<?php
/**
 * Custom fields, in the shape that Pods gives them: a file or a related post is its database row,
 * and an empty one is `false`. Each is kept in the post meta of its own name, as text, an id or a list of ids.
 */

namespace Studio;

use WP_Post;

const ITEM_FIELDS = [
    'thumbnail' => 'file',
    'gallery' => 'files',
    'related_works' => 'posts',
    'related_exhibition' => 'posts',
    'related_literature' => 'posts',
    'related_publication' => 'posts',
    'related_news' => 'posts',
];

const FIELDS = [
    'works' => ITEM_FIELDS + ['introduction' => 'text'],
    'exhibition' => ITEM_FIELDS + [
        'introduction' => 'text',
        'show_date' => 'text',
        'date_end' => 'text',
        'address' => 'text',
        'curator' => 'text',
        'embed_video' => 'text',
    ],
    'literature' => ITEM_FIELDS + ['introduction' => 'text'],
    'publication' => ITEM_FIELDS + ['introduction' => 'text', 'source' => 'text', 'time' => 'text'],
    'news' => ITEM_FIELDS + ['source' => 'text', 'embed_video' => 'text'],
    'biz' => ['thumbnail' => 'file', 'gallery' => 'files'],
    'banner' => ['image' => 'file', 'video' => 'file', 'url' => 'text'],
    'post' => [
        'source' => 'text',
        'gallery' => 'files',
        'works_gallery' => 'posts',
        'exhibition_gallery' => 'posts',
        'publication_gallery' => 'posts',
        'news_gallery' => 'posts',
        'read_gallery' => 'posts',
    ],
];

/** A related row holds the post's whole body, so only public posts are listed. */
function may_be_related(WP_Post $post): bool
{
    return apply_filters('studio_may_be_related', $post->post_status === 'publish' && $post->post_password === '');
}

function field_value(int $post_id, string $name, string $kind, callable $show_file, callable $show_post): mixed
{
    $stored = get_post_meta($post_id, $name, true);
    if ($kind === 'text') {
        return $stored;
    }
    $posts = array_filter(array_map('get_post', array_filter((array) $stored)));
    $values = $kind === 'posts'
        ? array_map($show_post, array_filter($posts, may_be_related(...)))
        : array_map($show_file, $posts);
    return ($kind === 'file' ? reset($values) : array_values($values)) ?: false;
}

function file_row(WP_Post $file): array
{
    return array_map('strval', get_object_vars($file));
}

/** One level deep: the row's own files are addresses, and its own related posts are ids. */
function post_row(WP_Post $post): array
{
    $row = ['post_password' => $post->post_password === '' ? '' : '****************'] + get_object_vars($post);
    foreach (FIELDS[$post->post_type] ?? [] as $name => $kind) {
        $row[$name] = field_value($post->ID, $name, $kind, fn ($file) => $file->guid, fn ($other) => $other->ID);
    }
    foreach (get_object_taxonomies($post) as $taxonomy) {
        $terms = get_the_terms($post, $taxonomy) ?: [];
        $row[$taxonomy] = array_map(fn ($term) => array_map('strval', $term->to_array()), $terms) ?: false;
    }
    return $row + ['language' => [['slug' => $post->lang]]];
}

add_action('rest_api_init', function () {
    foreach (FIELDS as $type => $fields) {
        foreach ($fields as $name => $kind) {
            register_rest_field($type, $name, [
                'get_callback' => fn ($post) => field_value($post['id'], $name, $kind, file_row(...), post_row(...)),
            ]);
        }
    }
    register_rest_field(array_keys(TAXONOMIES), 'introduce', [
        'get_callback' => fn ($term) => get_term_meta($term['id'], 'introduce', true),
    ]);
});
