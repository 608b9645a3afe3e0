/** WordPress's names for the things in the model. */
import type { Facet, Kind, Section } from '../content/model.ts';

export const POST_TYPES: Record<Kind, { type: string; path: string }> = {
  works: { type: 'works', path: '/wp/v2/works' },
  exhibition: { type: 'exhibition', path: '/wp/v2/exhibition' },
  literature: { type: 'literature', path: '/wp/v2/literature' },
  publication: { type: 'publication', path: '/wp/v2/publication' },
  news: { type: 'news', path: '/wp/v2/news' },
  brand: { type: 'biz', path: '/wp/v2/biz' },
  article: { type: 'post', path: '/wp/v2/posts' },
  page: { type: 'page', path: '/wp/v2/pages' },
};

export function kindOfType(type: string): Kind | undefined {
  return (Object.keys(POST_TYPES) as Kind[]).find((kind) => POST_TYPES[kind].type === type);
}

/** Where a facet has several taxonomies, the first that has terms is used. */
export const TAXONOMIES: Record<Section, Partial<Record<Facet, string[]>>> = {
  works: {
    category: ['works_category'],
    year: ['works_category_time'],
    material: ['works_category_material'],
    tag: ['tags'],
  },
  exhibition: { category: ['exhibition_category'], year: ['exhibition_category_time'], tag: ['tags'] },
  literature: {
    category: ['literature_category'],
    year: ['year_index'],
    letter: ['alpha_index', 'literature_category_a_z'],
    material: ['works_category_material'],
    tag: ['tags'],
  },
  publication: { category: ['publication_category'], year: ['publication_category_time'], tag: ['tags'] },
  news: { category: ['news_category_plus'], year: ['news_category_time'], tag: ['tags'] },
};

export function taxonomiesOf(kind: Kind): [Facet, string[]][] {
  return kind in TAXONOMIES ? (Object.entries(TAXONOMIES[kind as Section]) as [Facet, string[]][]) : [];
}

export function facetOfTaxonomy(taxonomy: string): { section: Section; facet: Facet } | undefined {
  // Tags are shared, and news is where they are used most.
  if (taxonomy === 'tag' || taxonomy === 'post_tag') return { section: 'news', facet: 'tag' };
  for (const section of Object.keys(TAXONOMIES) as Section[]) {
    const facet = taxonomiesOf(section).find(([, names]) => names.includes(taxonomy))?.[0];
    if (facet) return { section, facet };
  }
  return undefined;
}

const RELATED = ['works', 'exhibition', 'literature', 'publication', 'news'].map((type) => `related_${type}`);
const ARTICLE_GROUPS = ['works', 'exhibition', 'publication', 'news', 'read'].map((type) => `${type}_gallery`);

export function relationFields(kind: Kind): string[] {
  return kind === 'article' ? ARTICLE_GROUPS : RELATED;
}

/** The custom fields that each type should have, besides its taxonomies and relations. */
export const CUSTOM_FIELDS: Record<Kind, string[]> = {
  works: ['thumbnail', 'gallery', 'introduction'],
  exhibition: ['thumbnail', 'gallery', 'introduction', 'show_date', 'date_end', 'address', 'curator', 'embed_video'],
  literature: ['thumbnail', 'gallery', 'introduction'],
  publication: ['thumbnail', 'gallery', 'introduction', 'source', 'time'],
  news: ['thumbnail', 'gallery', 'source', 'embed_video'],
  brand: ['thumbnail', 'gallery'],
  article: ['gallery', 'source'],
  page: [],
};

const CORE_FIELDS = 'id,slug,status,date,modified,link,title,excerpt,lang,translations';
const SHORT_FIELDS = 'show_date,date_end,address,curator,source,time';
const taxonomyFields = (kind: Kind) => taxonomiesOf(kind).flatMap(([, names]) => names);

// A dotted name works inside an object but empties a list, so galleries and relations are asked for whole.
export function summaryFields(kind: Kind): string {
  return [CORE_FIELDS, 'content.protected,thumbnail.ID,thumbnail.guid', SHORT_FIELDS, ...taxonomyFields(kind)].join();
}

export function itemFields(kind: Kind): string {
  const own = 'content,thumbnail,featured_media,gallery,introduction,embed_video,next,previous';
  return [CORE_FIELDS, own, SHORT_FIELDS, ...taxonomyFields(kind), ...relationFields(kind)].join();
}
