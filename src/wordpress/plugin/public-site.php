<?php

/** Leads editors, and if asked visitors, from WordPress's own pages to the public site. */

declare(strict_types=1);

namespace StudioSite;

use WP_Admin_Bar;
use WP_Post;
use WP_REST_Request;
use WP_REST_Response;
use WP_Term;

defined('ABSPATH') || exit;

/** Null until the site's address is known, or where the site has no such page. */
function public_url(?array $paths, ?string $lang, string $slug): ?string
{
    $site = settings()['site_url'];
    return $site && $paths ? $site . str_replace('__slug__', $slug, $paths[$lang ?? ''] ?? $paths['en']) : null;
}

function public_post_url(WP_Post $post, ?string $slug = null): ?string
{
    $slugs = array_map(fn ($id) => get_post_field('post_name', $id), [$post->ID] + post_translations($post->ID));
    $is_about = $post->post_type === 'page' && in_array(model()['about']['slug'], $slugs, true);
    $paths = $is_about ? model()['about']['path'] : model()['types'][$post->post_type]['path'] ?? null;
    return is_public($post) ? public_url($paths, post_language($post->ID), $slug ?? $post->post_name) : null;
}

function public_term_url(WP_Term $term): ?string
{
    $paths = model()['taxonomies'][$term->taxonomy]['path'] ?? null;
    return public_url($paths, term_language($term->term_id), $term->slug);
}

// Only editors get these links: the site reads WordPress's own, whose prefix tells the language.
if (is_admin()) {
    foreach (['post_link', 'page_link', 'post_type_link'] as $hook) {
        add_filter($hook, function ($link, $post) {
            // The form that edits the slug asks for a link with a gap in its place.
            $gap = preg_match('/%[a-z_]{3,}%\/?$/', $link) ? '%postname%' : null;
            return public_post_url(get_post($post), $gap) ?? $link;
        }, 100, 2);
    }
    add_filter('term_link', fn ($link, WP_Term $term) => public_term_url($term) ?? $link, 100, 2);
}

foreach (array_keys(model()['types']) as $type) {
    add_filter("rest_prepare_$type", function (WP_REST_Response $answer, WP_Post $post, WP_REST_Request $request) {
        if ($request['context'] === 'edit' && isset($answer->data['link'])) {
            $answer->data['link'] = public_post_url($post) ?? $answer->data['link'];
        }
        return $answer;
    }, 10, 3);
}

// The public site has only what is published, so previews stay in WordPress.
add_filter('preview_post_link', function ($link, WP_Post $post) {
    wp_parse_str((string) wp_parse_url((string) $link, PHP_URL_QUERY), $query);
    return public_post_url($post) ? add_query_arg(['p' => $post->ID] + $query, home_url('/')) : $link;
}, 10, 2);

add_action('admin_bar_menu', function (WP_Admin_Bar $bar): void {
    foreach (is_admin() && settings()['site_url'] ? ['site-name', 'view-site'] : [] as $id) {
        $bar->add_node(['id' => $id, 'href' => settings()['site_url']]);
    }
}, 100);

add_action('template_redirect', function (): void {
    ['site_url' => $site, 'redirect' => $redirect] = settings();
    if (!$site || !$redirect || is_user_logged_in() || is_robots()) {
        return;
    }
    $shown = get_queried_object();
    $url = is_singular() ? public_post_url($shown) : ($shown instanceof WP_Term ? public_term_url($shown) : null);
    // An address that leads back to this WordPress would redirect for ever.
    if (untrailingslashit(home_url()) !== $site) {
        wp_redirect($url ?? $site);
        exit;
    }
}, 1);
