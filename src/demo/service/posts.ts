/** `/wp/v2/{type}` and `/wp/v2/{type}/{id}`. */
import type { PostType, StudioPost } from '../studio.ts';
import { type Answer, type Call, RestError } from './call.ts';
import { type Fields, fieldsOf, languageFields, selectFields } from './fields.ts';
import { postLink, withHome } from './links.ts';
import { choice, ids, list, paged, postLanguage, termIds, time } from './params.ts';
import { podsFields } from './pods.ts';
import { SCHEMA } from './schema.ts';
import { matcher } from './search.ts';
import { ascendingBy } from './store.ts';
import { openingWords, paragraph, storedSlug, texturize, toGmt } from './text.ts';

function postFields(call: Call, post: StudioPost): Fields {
  const guarded = (html: () => string) => ({ rendered: post.password ? '' : html, protected: Boolean(post.password) });
  return {
    id: post.id,
    date: post.date,
    date_gmt: () => toGmt(post.date),
    guid: { rendered: () => postLink(call.home, { ...post, lang: 'zh' }) },
    modified: post.modified,
    modified_gmt: () => toGmt(post.modified),
    slug: () => storedSlug(post.slug),
    status: post.status,
    type: post.type,
    link: () => postLink(call.home, post),
    title: { rendered: () => texturize(post.title) },
    content: guarded(() => withHome(call.home, post.content)),
    excerpt: guarded(() => paragraph(post.excerpt || openingWords(post.content))),
    author: 1,
    featured_media: post.featuredMedia ?? 0,
    ...fieldsOf(SCHEMA[post.type].taxonomies, (taxonomy) => post.terms[taxonomy] ?? []),
    ...languageFields(call, post),
    ...podsFields(call, post),
  };
}

/** The published posts that `include` and `slug` allow, in order. Either, when empty, allows everything. */
function candidates({ query, store }: Call, type: PostType): readonly StudioPost[] {
  const orderby = choice(query, 'orderby', ['date', 'id', 'include', 'modified', 'slug', 'title']);
  const descending = choice(query, 'order', ['desc', 'asc']) === 'desc';
  const include = ids(query, 'include');
  const slugs = list(query, 'slug');
  const ordered = (ascending: readonly StudioPost[]) => (descending ? ascending.toReversed() : ascending);

  if (orderby === 'include' && include.length === 0) {
    throw new RestError(400, 'rest_orderby_include_missing_include', 'Ordering by include needs an include list.');
  }
  if (orderby !== 'include' && include.length + slugs.length === 0) return ordered(store.ascending(type, orderby));

  const bySlug = new Set(slugs.flatMap(store.withSlug));
  const named = (include.length > 0 ? include.flatMap((id) => store.post(id) ?? []) : [...bySlug]).filter(
    (post) => post.type === type && post.status === 'publish' && (slugs.length === 0 || bySlug.has(post)),
  );
  return orderby === 'include' ? named : ordered(named.sort(ascendingBy(orderby)));
}

function filters(call: Call, type: PostType): ((post: StudioPost) => boolean)[] {
  const { query } = call;
  const lang = postLanguage(call);
  const exclude = ids(query, 'exclude');
  const [after, before, modifiedAfter] = ['after', 'before', 'modified_after'].map((name) => time(query, name));
  const byTerm = SCHEMA[type].taxonomies.flatMap((taxonomy) => {
    const wanted = termIds(query, taxonomy);
    return wanted.length > 0 ? (post: StudioPost) => wanted.some((id) => post.terms[taxonomy]?.includes(id)) : [];
  });
  return [
    (post) => (!lang || post.lang === lang) && !exclude.includes(post.id),
    (post) => (!after || post.date > after) && (!before || post.date < before),
    (post) => !modifiedAfter || post.modified > modifiedAfter,
    ...byTerm,
    matcher(query.get('search') ?? ''),
  ];
}

export function listPosts(call: Call, type: PostType): Answer {
  const tests = filters(call, type);
  const posts = candidates(call, type).filter((post) => tests.every((test) => test(post)));
  const select = selectFields(call);
  return paged(call, posts, 'refuse', (post) => select(postFields(call, post)));
}

export function getPost(call: Call, type: PostType, id: number): Answer {
  const post = call.store.post(id);
  if (post?.type !== type) throw new RestError(404, 'rest_post_invalid_id', 'Invalid post ID.');
  if (post.status !== 'publish') throw new RestError(401, 'rest_forbidden', 'This post is not public.');
  return { status: 200, body: selectFields(call)(postFields(call, post)) };
}
