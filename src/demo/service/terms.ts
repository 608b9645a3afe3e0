/** `/wp/v2/{taxonomy}` and `/wp/v2/{taxonomy}/{id}`. */
import { isLocale, speaks } from '../../content/locales.ts';
import type { StudioTerm, Taxonomy } from '../studio.ts';
import { type Answer, type Call, RestError } from './call.ts';
import { type Fields, languageFields, selectFields } from './fields.ts';
import { termLink } from './links.ts';
import { choice, ids, list, paged } from './params.ts';
import { databaseName } from './schema.ts';
import { compare } from './store.ts';
import { escapeName, storedSlug } from './text.ts';

function termFields(call: Call, term: StudioTerm): Fields {
  return {
    id: term.id,
    count: call.store.termCount(term.id),
    description: '',
    link: termLink(call.home, term),
    name: escapeName(term.name),
    slug: storedSlug(term.slug),
    taxonomy: databaseName(term.taxonomy),
    ...(term.taxonomy !== 'tags' && { parent: 0 }),
    ...languageFields(call, term),
    ...((term.taxonomy === 'works_category' || term.introduce) && { introduce: term.introduce ?? '' }),
  };
}

export function listTerms(call: Call, taxonomy: Taxonomy): Answer {
  const { query, store } = call;
  const include = ids(query, 'include');
  const slugs = list(query, 'slug').map(storedSlug);
  // Free Polylang filters terms too, and takes an unknown language for the default one.
  const lang = query.get('lang');
  const sortValue = {
    name: (term: StudioTerm) => term.name.toLowerCase(),
    slug: (term: StudioTerm) => storedSlug(term.slug),
    id: (term: StudioTerm) => term.id,
    include: (term: StudioTerm) => include.indexOf(term.id),
    count: (term: StudioTerm) => store.termCount(term.id),
  }[choice(query, 'orderby', ['name', 'slug', 'id', 'include', 'count'])];
  const direction = choice(query, 'order', ['asc', 'desc']) === 'asc' ? 1 : -1;
  const hideEmpty = ['true', '1'].includes(query.get('hide_empty') ?? '');

  const terms = store.studio.terms
    .filter((term) => term.taxonomy === taxonomy && (!lang || speaks(term, isLocale(lang) ? lang : 'zh')))
    .filter((term) => include.length === 0 || include.includes(term.id))
    .filter((term) => slugs.length === 0 || slugs.includes(storedSlug(term.slug)))
    .filter((term) => !hideEmpty || store.termCount(term.id) > 0)
    .sort((a, b) => direction * compare(sortValue(a), sortValue(b)));
  const select = selectFields(call);
  return paged(call, terms, 'empty', (term) => select(termFields(call, term)));
}

export function getTerm(call: Call, taxonomy: Taxonomy, id: number): Answer {
  const term = call.store.term(id);
  if (term?.taxonomy !== taxonomy) throw new RestError(404, 'rest_term_invalid', 'There is no such term.');
  return { status: 200, body: selectFields(call)(termFields(call, term)) };
}
