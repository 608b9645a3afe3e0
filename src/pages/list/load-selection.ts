import { readFacet, readVocabulary } from '../../cms/queries/terms.ts';
import { otherLocale } from '../../content/locales.ts';
import type { Section, Term } from '../../content/model.ts';
import { ALL } from '../../content/paths.ts';
import { SECTION_FACETS, unnamedTerm } from '../../content/terms.ts';
import type { LoadContext } from '../loader.ts';
import { counterpart, pathFacets, type Selection } from './selection.ts';

const QUERY_FACETS = ['year', 'material', 'letter', 'tag'] as const;

/** The id of a filter value that no term has. */
export const UNKNOWN_ID = 0;

/** An id may be that of the same category in the other language. */
async function categoryById(
  { reader, locale }: LoadContext,
  section: Section,
  own: Term[],
  id: number,
): Promise<Term | undefined> {
  const direct = own.find((term) => term.id === id || Object.values(term.translations).includes(id));
  if (direct) return direct;
  const others = await readVocabulary(reader, section, ['category'], otherLocale(locale));
  const foreign = others.category?.find((term) => term.id === id);
  return foreign && counterpart(foreign, own, locale);
}

/** What the segment after the section selects. Undefined when it is no category, and so may be an item's slug. */
export async function selectionInPath(context: LoadContext, section: Section): Promise<Selection | undefined> {
  const { reader, locale, params, query, config } = context;
  const { slug } = params;
  if (slug === undefined) return {};
  const facets = pathFacets(section);
  const vocabulary = await readVocabulary(reader, section, facets, locale);
  for (const facet of facets) {
    const term = vocabulary[facet]?.find((candidate) => candidate.slug === slug);
    if (term) return { [facet]: term };
  }

  const idInSlug = /^cate-([1-9]\d{0,11})$/.exec(slug)?.[1];
  const id = Number(idInSlug ?? query.id);
  const category = id > 0 ? await categoryById(context, section, vocabulary.category ?? [], id) : undefined;
  if (category) return { category };
  if (idInSlug) {
    const year = vocabulary.year?.find((term) => term.id === id);
    return year ? { year } : { category: unnamedTerm(id) };
  }
  return slug === ALL || (section === 'works' && slug === config.works.slug) ? {} : undefined;
}

/** Unlike a filter list that is only offered, one that is in use must load. */
export async function selectionInQuery({ reader, locale, query }: LoadContext, section: Section): Promise<Selection> {
  const used = QUERY_FACETS.filter(
    (facet) => query[facet] && (facet === 'tag' || SECTION_FACETS[section].includes(facet)),
  );
  const reading = used.map(async (facet) => {
    const slug = query[facet] ?? '';
    const { terms } = await readFacet(reader, section, facet, locale);
    return [
      facet,
      terms.find((term) => term.slug === slug) ?? { ...unnamedTerm(UNKNOWN_ID), slug, label: slug },
    ] as const;
  });
  return Object.fromEntries(await Promise.all(reading));
}
