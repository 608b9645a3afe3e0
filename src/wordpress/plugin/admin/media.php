<?php

/** A picture's credit, in the media library's dialogue and on its own screen. */

declare(strict_types=1);

namespace StudioSite;

use WP_Post;

defined('ABSPATH') || exit;

add_filter('attachment_fields_to_edit', function (array $fields, WP_Post $file): array {
    $credit = model()['credit'];
    return $fields + [$credit['name'] => [
        'label' => local($credit['label']),
        'helps' => local($credit['hint']),
        // WordPress leaves an entity as it is, which the browser would then decode.
        'value' => esc_textarea(read_field($file->ID, $credit)),
    ]];
}, 10, 2);

// WordPress has checked the nonce, and the right to edit the file.
add_filter('attachment_fields_to_save', function (array $file, $submitted): array {
    [$id, $credit] = [(int) $file['ID'], model()['credit']];
    write_field($id, $credit, accepted($credit, $submitted[$credit['name']] ?? null, read_field($id, $credit)));
    return $file;
}, 10, 2);
