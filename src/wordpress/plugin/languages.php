<?php

/** Polylang's answers, or those of a studio with one language where it is not active. */

declare(strict_types=1);

namespace StudioSite;

defined('ABSPATH') || exit;

function has_polylang(): bool
{
    return function_exists('pll_languages_list');
}

/** Those of the site's languages that Polylang has. */
function languages(): array
{
    return has_polylang() ? array_values(array_intersect(array_keys(model()['languages']), pll_languages_list())) : [];
}

function post_language(int $id): ?string
{
    return has_polylang() ? (pll_get_post_language($id) ?: null) : null;
}

function term_language(int $id): ?string
{
    return has_polylang() ? (pll_get_term_language($id) ?: null) : null;
}

/** Ids by language, the post's own included. */
function post_translations(int $id): array
{
    return has_polylang() ? pll_get_post_translations($id) : [];
}

function term_translations(int $id): array
{
    return has_polylang() ? pll_get_term_translations($id) : [];
}

/** A post or file in this language if it has been translated, or else as it is. */
function in_language(int $id, ?string $lang): int
{
    return post_translations($id)[$lang ?? ''] ?? $id;
}

/** Gives a term its twin in another language, unless it has one, and returns the twin's id. */
function translate_term(int $id, string $lang, ?string $name = null): int
{
    $translations = term_translations($id);
    if (!isset($translations[$lang])) {
        $term = get_term($id);
        // Free Polylang cannot give two languages one slug.
        $twin = wp_insert_term(wp_slash($name ?? $term->name), $term->taxonomy, ['slug' => "$term->slug-$lang"]);
        $translations[$lang] = (int) (is_wp_error($twin) ? $twin->get_error_data('term_exists') : $twin['term_id']);
        if (!$translations[$lang]) {
            wp_die($twin);
        }
        pll_set_term_language($translations[$lang], $lang);
        pll_save_term_translations($translations);
    }
    return $translations[$lang];
}

add_filter('pll_get_post_types', function (array $types): array {
    $names = array_keys(model()['types']);
    return $types + array_combine($names, $names);
});

add_filter('pll_get_taxonomies', function (array $taxonomies): array {
    $names = array_keys(wp_list_filter(model()['taxonomies'], ['translated' => true]));
    return $taxonomies + array_combine($names, $names);
});
