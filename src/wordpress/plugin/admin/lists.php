<?php

/** Adds the picture, the year and missing translations to the lists of items. */

declare(strict_types=1);

namespace StudioSite;

use WP_Post;

defined('ABSPATH') || exit;

function missing_translations_html(WP_Post $post): string
{
    $links = [];
    $own = in_array($post->post_status, ['auto-draft', 'trash'], true) ? null : post_language($post->ID);
    foreach ($own ? array_diff(languages(), [$own]) : [] as $lang) {
        $twin = post_translations($post->ID)[$lang] ?? 0;
        if (!$twin || get_post_status($twin) !== 'publish') {
            $url = $twin ? (string) get_edit_post_link($twin) : new_translation_url($post, $lang);
            $text = word($twin ? 'draftTranslation' : 'addTranslation', local(model()['languages'][$lang]['label']));
            $links[] = sprintf('<a href="%s">%s</a>', esc_url($url), esc_html($text));
        }
    }
    return implode('<br>', $links);
}

function add_columns(array $columns, string $type): array
{
    $has_year = array_intersect_key(
        wp_list_filter(model()['taxonomies'], ['facet' => 'year']),
        array_flip(taxonomies($type))
    );
    $added = array_filter([
        'studio_picture' => word('pictureColumn'),
        'studio_year' => $has_year ? word('yearColumn') : '',
        'studio_missing' => count(languages()) > 1 ? word('missingColumn') : '',
    ]);
    // After the title, which must come first to stay in view on a phone.
    return array_slice($columns, 0, 2) + $added + $columns;
}

function print_column(string $column, int $id): void
{
    $post = get_post($id);
    if ($column === 'studio_picture' && small_picture($post)) {
        printf('<img src="%s" alt="" loading="lazy">', esc_url(small_picture($post)));
    } elseif ($column === 'studio_year') {
        echo esc_html(year_of($post));
    } elseif ($column === 'studio_missing') {
        echo missing_translations_html($post);
    }
}

foreach (array_keys(model()['types']) as $type) {
    add_filter("manage_{$type}_posts_columns", fn (array $columns) => add_columns($columns, $type));
    add_action("manage_{$type}_posts_custom_column", __NAMESPACE__ . '\print_column', 10, 2);
}
