import type { Card } from '../../content/display.ts';
import type { Section } from '../../content/model.ts';

/** The first few of a year's items in one section, and the way to all of them. */
export interface YearGroup {
  section: Section;
  items: Pick<Card, 'id' | 'href' | 'title' | 'picture' | 'venue'>[];
  total: number;
  href: string;
}

export interface ChronologyYear {
  year: string;
  works?: YearGroup;
  /** Exhibitions, publications and texts, where the year has any. */
  events: YearGroup[];
}

export interface ChronologyData {
  screen: 'chronology';
  /** Newest first. A decade is named by its first year. */
  decades: { decade: string; years: ChronologyYear[] }[];
}
