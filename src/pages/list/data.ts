import type { Choice, Filter, Paged } from '../../content/display.ts';
import type { Banner, Section } from '../../content/model.ts';

export interface ListData {
  screen: 'list';
  section: Section;
  total: number;
  banner?: Banner;
  /** The selected category's own words. */
  introduction?: string;
  /** Starts with All. */
  tabs: Choice[];
  filters: Filter[];
  /** The label of a selection that no tab or filter shows: a tag, or a news category. */
  selection?: string;
  /** Other sections that have items with the selected tag. */
  elsewhere: Choice[];
  /** Present while anything besides a tab narrows the list. */
  clearHref?: string;
  list: Paged;
}
