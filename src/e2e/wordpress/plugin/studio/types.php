<?php
/** Post types and taxonomies. Articles are ordinary posts, and About is an ordinary page. */

namespace Studio;

const ITEM_TYPES = ['works', 'exhibition', 'literature', 'publication', 'news'];
const CUSTOM_TYPES = [...ITEM_TYPES, 'biz', 'banner'];

/** Each taxonomy, with the types that it classifies. */
const TAXONOMIES = [
    'works_category' => ['works'],
    'works_category_time' => ['works'],
    'works_category_material' => ['works'],
    'exhibition_category' => ['exhibition'],
    'exhibition_category_time' => ['exhibition'],
    'literature_category' => ['literature'],
    'literature_category_a_z' => ['literature'],
    'alpha_index' => ['literature'],
    'year_index' => ['literature', 'works'],
    'publication_category' => ['publication'],
    'publication_category_time' => ['publication'],
    'news_category_plus' => ['news'],
    'news_category_time' => ['news'],
    'location' => ['banner'],
];

const TAGGED_TYPES = ['publication', 'news'];

add_action('init', function () {
    foreach (CUSTOM_TYPES as $type) {
        register_post_type($type, [
            'label' => ucfirst($type),
            'public' => true,
            'has_archive' => true,
            'show_in_rest' => true,
            'supports' => ['title', 'editor', 'excerpt', 'author', 'thumbnail'],
            'taxonomies' => in_array($type, TAGGED_TYPES, true) ? ['post_tag'] : [],
        ]);
    }
    foreach (TAXONOMIES as $taxonomy => $types) {
        register_taxonomy($taxonomy, $types, [
            'label' => ucwords(strtr($taxonomy, '_', ' ')),
            'public' => true,
            'hierarchical' => true,
            'show_in_rest' => true,
            'rewrite' => ['slug' => strtr($taxonomy, '_', '-')],
        ]);
    }
});
