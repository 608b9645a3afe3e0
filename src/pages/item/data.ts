import type { ExhibitionStatus } from '../../content/dates.ts';
import type { CardGroup, Citation, Link } from '../../content/display.ts';
import type { Locale } from '../../content/locales.ts';
import type { GalleryPicture, Kind, SafeHtml, Video } from '../../content/model.ts';

/** A row of the fact table. Its label is the message `fact.{name}`. */
export interface Fact {
  name: 'year' | 'material' | 'category' | 'dates' | 'venue' | 'curator' | 'date' | 'publisher' | 'source';
  values: { label: string; href?: string }[];
}

/** An item of any kind. Only About has a screen of its own. */
export interface ItemData {
  screen: 'item';
  kind: Kind;
  /** The item's language when it is shown untranslated, under the notice. */
  originalLang?: Locale;
  title: string;
  /** Section, then category. */
  breadcrumbs: Link[];
  status?: ExhibitionStatus;
  facts: Fact[];
  introduction: SafeHtml;
  body: SafeHtml;
  /** The main picture, then the gallery, without repeats. */
  pictures: GalleryPicture[];
  videos: Video[];
  tags: Link[];
  related: CardGroup[];
  previous?: Link;
  next?: Link;
  sourceUrl?: string;
  calendarHref?: string;
  /** A work's IIIF manifest. */
  manifestHref?: string;
  citation: Citation;
}
