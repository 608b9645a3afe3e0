import { groupBy } from './lists.ts';
import { FACETS, type Facet, type Item, type Kind, type Term } from './model.ts';
import { yearOfTerm } from './years.ts';

/** The terms that narrow a list. */
export type Selection = Partial<Record<Facet, Term>>;

/** An item with the years that it belongs to. */
export interface Dated {
  item: Item;
  years: number[];
}

export function selectedTerms(selection: Selection): [Facet, Term][] {
  return FACETS.flatMap((facet): [Facet, Term][] => (selection[facet] ? [[facet, selection[facet]]] : []));
}

/** Stands in for a term that the studio does not have. */
export function bareTerm(id: number, slug: string, label = ''): Term {
  return { id, slug, label, translations: {}, introduction: '' };
}

const numberIn = ({ label }: Term) => Number(/\d+/.exec(label)?.[0] ?? -1);

/** The items of one kind in one language, in order, and the terms by which they can be filtered. */
export class Listing {
  readonly items: Item[];
  readonly #terms = new Map<Facet, Term[]>();
  /** By term id. */
  readonly #members: Map<number, Set<Item>>;

  constructor(kind: Kind, dated: Dated[], termsOf: (facet: Facet) => Term[][]) {
    this.items = dated.map(({ item }) => item);
    const byTermId = groupBy(this.items, (item) => Object.values(item.termIds).flat());
    this.#members = new Map([...byTermId].map(([id, items]) => [id, new Set(items)]));

    for (const facet of FACETS) {
      const vocabularies = termsOf(facet);
      const terms = vocabularies.find((one) => one.some(({ id }) => byTermId.has(id))) ?? vocabularies[0] ?? [];
      // News is filed under its years by its editors.
      const all = facet === 'year' && kind !== 'news' ? this.#withYears(terms, dated) : terms;
      this.#terms.set(facet, this.#inOrder(all, facet, kind));
    }
  }

  /** A year lists the items that belong to it, whatever they are filed under, and whether or not it has a term. */
  #withYears(terms: Term[], dated: Dated[]): Term[] {
    const byYear = groupBy(dated, ({ years }) => years);
    const named = new Set(terms.map(yearOfTerm));
    const unnamed = [...byYear.keys()].filter((year) => !named.has(year));
    const all = [...terms, ...unnamed.map((year) => bareTerm(-year, String(year), String(year)))];
    for (const term of all) {
      const year = yearOfTerm(term);
      if (year) this.#members.set(term.id, new Set(byYear.get(year)?.map(({ item }) => item)));
    }
    return all;
  }

  #inOrder(terms: Term[], facet: Facet, kind: Kind): Term[] {
    const byLabel = terms.toSorted((a, b) => a.label.localeCompare(b.label, 'en'));
    if (facet === 'letter') return byLabel;
    if (facet === 'year' || (facet === 'category' && kind === 'publication'))
      return byLabel.sort((a, b) => numberIn(b) - numberIn(a));
    // The fullest first, which puts a studio's main category at the front.
    return byLabel.sort((a, b) => this.count(b) - this.count(a));
  }

  terms(facet: Facet): Term[] {
    return this.#terms.get(facet) ?? [];
  }

  count(term: Term): number {
    return this.#members.get(term.id)?.size ?? 0;
  }

  /** The items that have every selected term. */
  select(selection: Selection): Item[] {
    const [first, ...others] = selectedTerms(selection).map(
      ([, term]) => this.#members.get(term.id) ?? new Set<Item>(),
    );
    return first ? [...first].filter((item) => others.every((members) => members.has(item))) : this.items;
  }

  /** Returns a function that counts a term's items among these. */
  counter(among: Item[]): (term: Term) => number {
    if (among === this.items) return (term) => this.count(term);
    const wanted = new Set(among);
    return (term) => {
      let count = 0;
      for (const item of this.#members.get(term.id) ?? []) if (wanted.has(item)) count++;
      return count;
    };
  }

  /** The same term in this listing's language. */
  counterpart(term: Term, facet: Facet): Term | undefined {
    const terms = this.terms(facet);
    const year = facet === 'year' ? yearOfTerm(term) : undefined;
    const translationIds = Object.values(term.translations);
    return (
      terms.find(
        ({ id, translations }) => translationIds.includes(id) || Object.values(translations).includes(term.id),
      ) ?? terms.find((other) => (year ? yearOfTerm(other) === year : other.slug === term.slug))
    );
  }
}
