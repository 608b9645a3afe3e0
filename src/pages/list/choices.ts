import type { Tally } from '../../cms/catalogue/shelf.ts';
import type { Choice, Filter } from '../../content/display.ts';
import type { Locale } from '../../content/locales.ts';
import type { Facet, Section } from '../../content/model.ts';
import { decadeOf, numberIn, type TermIds, type Vocabulary } from '../../content/terms.ts';
import { idsOf, listHref, type Selection } from './selection.ts';

interface Browsing {
  locale: Locale;
  section: Section;
  selection: Selection;
  vocabulary: Vocabulary;
  /** Counts the section's items, once the catalogue has them. */
  tally(termIds: TermIds): Tally | undefined;
}

/** The items that the other filters leave. */
function without(facet: Facet, { tally, selection }: Browsing): Tally | undefined {
  return tally(idsOf({ ...selection, [facet]: undefined }));
}

/** The facet's terms that lead somewhere, each with its count under the other filters. */
export function choicesOf(facet: Facet, browsing: Browsing): Choice[] {
  const { locale, section, selection, vocabulary } = browsing;
  const left = without(facet, browsing);
  return (vocabulary[facet] ?? []).flatMap((term) => {
    const active = selection[facet]?.id === term.id;
    const count = left && (left.byTermId.get(term.id) ?? 0);
    if (!active && (count ?? term.count) === 0) return [];
    return { label: term.label, href: listHref(locale, section, { ...selection, [facet]: term }), active, count };
  });
}

/** The choice that lifts the facet. */
export function allChoice(facet: Facet, browsing: Browsing, label: string): Choice {
  const { locale, section, selection } = browsing;
  const href = listHref(locale, section, { ...selection, [facet]: undefined });
  return { label, href, active: !selection[facet], count: without(facet, browsing)?.total };
}

function byDecade(choices: Choice[]): Filter['groups'] {
  const groups: Filter['groups'] = [];
  for (const choice of choices) {
    const label = decadeOf(String(numberIn(choice.label))) || undefined;
    const last = groups.at(-1);
    if (last && last.label === label) last.choices.push(choice);
    else groups.push({ label, choices: [choice] });
  }
  return groups;
}

export function filterOf(facet: Facet, browsing: Browsing): Filter | undefined {
  const choices = choicesOf(facet, browsing);
  if (choices.length === 0) return undefined;
  const clearHref = listHref(browsing.locale, browsing.section, { ...browsing.selection, [facet]: undefined });
  return { facet, clearHref, groups: facet === 'year' ? byDecade(choices) : [{ choices }] };
}
