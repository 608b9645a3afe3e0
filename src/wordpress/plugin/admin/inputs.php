<?php

/** Draws the form control for each kind of input. */

declare(strict_types=1);

namespace StudioSite;

use WP_Post;

defined('ABSPATH') || exit;

/** The address of a small picture for a file or an item. */
function small_picture(WP_Post $post): string
{
    $ids = $post->post_type === 'attachment' ? [$post->ID] : [];
    foreach (model()['types'][$post->post_type]['fields'] ?? [] as $field) {
        if (in_array($field['input'], ['picture', 'gallery'], true)) {
            // Pods answers for its own fields with rows.
            $rows = array_filter(get_post_meta($post->ID, $field['name']), fn ($row) => isset($row['ID']));
            $ids = [...$ids, ...($rows ? array_column($rows, 'ID') : read_field($post->ID, $field))];
        }
    }
    return (string) wp_get_attachment_image_url($ids[0] ?? get_post_thumbnail_id($post), 'medium');
}

function year_of(WP_Post $post): string
{
    foreach (wp_list_filter(model()['taxonomies'], ['facet' => 'year']) as $name => $taxonomy) {
        $terms = is_object_in_taxonomy($post->post_type, $name) ? get_the_terms($post, $name) : false;
        if ($terms) {
            return implode(', ', wp_list_pluck($terms, 'name'));
        }
    }
    foreach (wp_list_filter(model()['types'][$post->post_type]['fields'] ?? [], ['givesYear' => true]) as $field) {
        if (preg_match('/[12]\d{3}/', read_field($post->ID, $field), $year)) {
            return $year[0];
        }
    }
    return '';
}

/** A file or an item as a picker lists it. */
function entry(WP_Post $post): array
{
    $is_hidden = $post->post_type !== 'attachment' && !is_public($post);
    $notes = implode(', ', array_filter([year_of($post), $is_hidden ? word('notPublic') : '']));
    $title = current_user_can('read_post', $post->ID) ? html_entity_decode(wp_strip_all_tags($post->post_title)) : '…';
    $label = ($title === '' ? word('untitled') : $title) . ($notes ? " ($notes)" : '');
    return ['id' => $post->ID, 'label' => $label, 'picture' => small_picture($post)];
}

function entry_html(string $name, array $entry): string
{
    return sprintf(
        '<li><input type="hidden" name="%1$s[]" value="%2$d"><img alt="" %3$s><span title="%4$s">%4$s</span>'
            . '<button type="button" value="earlier" aria-label="%5$s" title="%5$s">←</button>'
            . '<button type="button" value="remove" aria-label="%6$s" title="%6$s">✕</button></li>',
        esc_attr($name),
        $entry['id'],
        $entry['picture'] ? 'src="' . esc_url($entry['picture']) . '"' : '',
        esc_attr($entry['label']),
        esc_attr(word('moveUp')),
        esc_attr(word('remove'))
    );
}

function chooser_html(array $field, string $id): string
{
    if ($field['input'] !== 'relation') {
        return sprintf(
            '<button type="button" class="button" id="%s" data-library="%s">%s</button>',
            esc_attr($id),
            $field['input'] === 'video' ? 'video' : 'image',
            esc_html(word($field['input']))
        );
    }
    $query = ['action' => 'studio_site_find', 'type' => $field['target'], 'holder' => get_the_ID()];
    return sprintf(
        '<input type="search" id="%s" placeholder="%s" data-nothing="%s" data-source="%s">',
        esc_attr($id),
        esc_attr(word('typeToFind')),
        esc_attr(word('nothingFound')),
        esc_url(wp_nonce_url(add_query_arg($query, admin_url('admin-ajax.php')), 'studio_site_find'))
    );
}

function picker_html(array $field, string $name, string $id, array $ids): string
{
    $posts = array_filter(array_map('get_post', $ids));
    // The empty value is what arrives when every entry has been removed.
    return sprintf(
        '<div class="studio-picker" %s><input type="hidden" name="%s[]"><ul>%s</ul><template>%s</template>%s</div>',
        holds_many($field) ? 'data-many="yes"' : '',
        esc_attr($name),
        implode('', array_map(fn ($post) => entry_html($name, entry($post)), $posts)),
        entry_html($name, ['id' => 0, 'label' => '', 'picture' => '']),
        chooser_html($field, $id)
    );
}

function text_html(array $field, string $name, string $id, string $value): string
{
    $names = sprintf('id="%s" name="%s"', esc_attr($id), esc_attr($name));
    if (in_array($field['input'], ['paragraphs', 'links'], true)) {
        return "<textarea $names rows=\"3\">" . esc_textarea($value) . '</textarea>';
    }
    // A date picker would blank an imported value that it cannot read.
    $is_date = $field['input'] === 'date' && preg_match('/^([12]\d{3}-\d\d-\d\d)?$/', $value);
    $mode = ['number' => 'decimal', 'url' => 'url', 'email' => 'email'][$field['input']] ?? 'text';
    $type = $is_date ? 'date' : 'text';
    return "<input type=\"$type\" inputmode=\"$mode\" $names value=\"" . esc_textarea($value) . '">';
}

/** @param int[]|string $value */
function print_field(array $field, string $name, $value, string $note = ''): void
{
    $id = 'field-' . sanitize_key($name);
    $hint = isset($field['hint']) ? local($field['hint']) : ($field['input'] === 'gallery' ? word('dragHint') : '');
    printf(
        '<div class="studio-field is-%s"><label for="%s">%s <small>%s</small></label>%s%s</div>',
        esc_attr($field['input']),
        esc_attr($id),
        esc_html(local($field['label'])),
        esc_html($note),
        holds_ids($field) ? picker_html($field, $name, $id, $value) : text_html($field, $name, $id, $value),
        $hint ? '<p class="description">' . esc_html($hint) . '</p>' : ''
    );
}

add_action('admin_enqueue_scripts', function (): void {
    $screen = get_current_screen();
    $is_ours = $screen->id === 'toplevel_page_' . SCREEN;
    if (!$is_ours && !isset(model()['types'][$screen->post_type])) {
        return;
    }
    $version = (string) filemtime(PLUGIN_FILE);
    wp_enqueue_style('studio-site', plugins_url('admin.css', PLUGIN_FILE), [], $version);
    if ($is_ours || $screen->base === 'post') {
        wp_enqueue_media();
        $needs = ['jquery-ui-sortable', 'jquery-ui-autocomplete', 'jquery-touch-punch'];
        wp_enqueue_script('studio-site', plugins_url('admin.js', PLUGIN_FILE), $needs, $version, true);
    }
});

// Titles in either language are searched, and offered in the language of the post being edited.
add_action('wp_ajax_studio_site_find', function (): void {
    check_ajax_referer('studio_site_find');
    [$holder, $type] = [(int) ($_GET['holder'] ?? 0), sanitize_key($_GET['type'] ?? '')];
    if (!current_user_can('edit_post', $holder) || !isset(model()['types'][$type])) {
        wp_die('', '', 403);
    }
    $found = get_posts([
        's' => sanitize_text_field($_GET['term'] ?? ''),
        'search_columns' => ['post_title'],
        'orderby' => 'relevance',
        'post_type' => $type,
        'post_status' => ['publish', 'future', 'draft', 'pending'],
        'numberposts' => 40,
        'fields' => 'ids',
        'lang' => '',
    ]);
    $ids = array_unique(array_map(fn ($id) => in_language($id, post_language($holder)), $found));
    $ids = array_filter($ids, fn ($id) => $id !== $holder && current_user_can('read_post', $id));
    wp_send_json(array_map(fn ($id) => entry(get_post($id)), array_values($ids)));
});
