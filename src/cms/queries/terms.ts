import { z } from 'zod';
import { type Locale, speaks } from '../../content/locales.ts';
import type { Facet, Section, Term } from '../../content/model.ts';
import { byNumberDescending, type Vocabulary } from '../../content/terms.ts';
import { CmsError } from '../errors.ts';
import * as value from '../parse/values.ts';
import { MINUTE, type Reader } from '../reader.ts';
import { TAXONOMIES } from '../schema.ts';
import { tag } from '../tags.ts';
import { emptyWhenAbsent } from './absence.ts';
import { everyPage } from './every-page.ts';

const TERM_FIELDS = 'id,name,slug,count,description,introduce,lang,translations';

const WORK_FILTER_ERRORS: Partial<Record<Facet, string>> = {
  category: 'Work category load failed',
  year: 'Work year category load failed',
  material: 'Work material category load failed',
};

const termRow = z
  .object({
    id: value.id,
    slug: value.slug,
    name: value.text,
    count: z.number().optional().catch(undefined),
    description: value.text,
    introduce: value.text,
    lang: value.locale,
    translations: value.translations,
  })
  .transform(
    ({ name, introduce, description, ...term }): Term => ({
      ...term,
      label: name || term.slug,
      introduction: introduce || description,
    }),
  );

function isNumbered(section: Section, facet: Facet): boolean {
  return facet === 'year' || (facet === 'category' && section === 'publication');
}

function inOrder(terms: Term[], section: Section, facet: Facet): Term[] {
  if (isNumbered(section, facet)) return terms.sort(byNumberDescending);
  if (facet === 'letter') return terms.sort((a, b) => a.label.localeCompare(b.label, 'en'));
  // The fullest first, which puts a studio's main category at the front.
  return terms.sort((a, b) => (b.count ?? 0) - (a.count ?? 0));
}

function readTaxonomy(
  reader: Reader,
  taxonomy: string,
  section: Section,
  facet: Facet,
  locale: Locale,
): Promise<Term[]> {
  const key = `terms ${taxonomy} ${locale}`;
  return reader.read({
    key,
    ttlMs: 15 * MINUTE,
    tags: () => [tag.taxonomy(taxonomy)],
    async fetch(call, { links, log }) {
      const params = { _fields: TERM_FIELDS, lang: locale, order: isNumbered(section, facet) ? 'desc' : undefined };
      const parse = (body: unknown) => value.parseRows(body, termRow, log).filter((term) => speaks(term, locale));
      // A taxonomy that had terms and vanished is a failure, and its last good copy stays.
      const hadTerms = (reader.source.cache.peek(key)?.value as Term[] | undefined)?.length;
      const terms = await everyPage(hadTerms ? call : emptyWhenAbsent(call), `/wp/v2/${taxonomy}`, params, parse);
      for (const term of terms) term.introduction = links.inText(term.introduction, locale);
      return inOrder(terms, section, facet);
    },
  });
}

/** A facet's terms, and the taxonomy that they came from. */
export async function readFacet(
  reader: Reader,
  section: Section,
  facet: Facet,
  locale: Locale,
): Promise<{ taxonomy?: string; terms: Term[] }> {
  try {
    const names = TAXONOMIES[section][facet] ?? [];
    const lists = await Promise.all(names.map((name) => readTaxonomy(reader, name, section, facet, locale)));
    const at = Math.max(
      0,
      lists.findIndex((terms) => terms.some((term) => term.count !== 0)),
    );
    return { taxonomy: names[at], terms: lists[at] ?? [] };
  } catch (error) {
    if (!(error instanceof CmsError)) throw error;
    throw new CmsError(
      error.failure,
      (section === 'works' && WORK_FILTER_ERRORS[facet]) || `The ${section} ${facet} list failed to load`,
    );
  }
}

/** A side part: a facet that fails to load is left out. */
export async function readVocabulary(
  reader: Reader,
  section: Section,
  facets: readonly Facet[],
  locale: Locale,
): Promise<Vocabulary> {
  const read = async (facet: Facet) => {
    const found = await reader.optional(readFacet(reader, section, facet, locale), undefined, 'Left out a filter list');
    return [facet, found?.terms] as const;
  };
  return Object.fromEntries(await Promise.all(facets.map(read)));
}
