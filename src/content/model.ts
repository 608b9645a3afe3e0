import type { Locale } from './locales.ts';

export const SECTIONS = ['works', 'exhibition', 'literature', 'publication', 'news'] as const;
export type Section = (typeof SECTIONS)[number];

export const KINDS = [...SECTIONS, 'brand', 'article', 'page'] as const;
export type Kind = (typeof KINDS)[number];

/** The ways in which a section's items are classified. */
export const FACETS = ['category', 'year', 'material', 'letter', 'tag'] as const;
export type Facet = (typeof FACETS)[number];

export function isSection(value: unknown): value is Section {
  return SECTIONS.some((section) => section === value);
}

/** Markup that has been through the sanitiser. Every other string is plain text. */
export type SafeHtml = string & { readonly sanitised: true };

/** The id of the same thing in each language. */
export type Translations = Partial<Record<Locale, number>>;

export interface Picture {
  /** The original, URL-encoded: `/uploads/...` on this site, or an absolute address on another host. */
  src: string;
  /** Width and height give the proportions; the original may be larger. */
  width?: number;
  height?: number;
}

export interface GalleryPicture extends Picture {
  id: number;
  title: string;
  caption: string;
  description: string;
}

export interface Video {
  /** Where the video can be watched without our page. */
  href: string;
  /** The provider's name, or else the host or file name. */
  label: string;
  /** The address of the provider's player. Providers that we do not know are only linked to. */
  player?: string;
  /** An upload of our own, for a `video` element. */
  file?: boolean;
}

export interface Term {
  id: number;
  slug: string;
  label: string;
  lang?: Locale;
  translations: Translations;
  introduction: string;
  count?: number;
}

/** What lists, related items and the catalogue know of an item. Slugs are decoded; absent text is `''`. */
export interface Summary {
  id: number;
  kind: Kind;
  slug: string;
  lang?: Locale;
  translations: Translations;
  title: string;
  excerpt: string;
  /** `2024-03-01 02:00:00`, in the service's own time zone. */
  date: string;
  modified: string;
  picture?: Picture;
  termIds: Partial<Record<Facet, number[]>>;
  /** An exhibition's first and last day, as `2024-03-01`. */
  startDate: string;
  endDate: string;
  venue: string;
  curator: string;
  /** A publisher, newspaper or other credit line. */
  credit: string;
  /** A publication's own year field. */
  year: string;
}

export interface Item extends Summary {
  introduction: SafeHtml;
  body: SafeHtml;
  featuredMediaId?: number;
  /** Starts with the main picture. */
  gallery: GalleryPicture[];
  videos: Video[];
  /** Where the item first appeared, outside the content service. */
  sourceUrl?: string;
  related: Summary[];
  previousSlug?: string;
  nextSlug?: string;
}

export interface MenuEntry {
  id: number;
  label: string;
  description: string;
  /** Absent when the entry is disabled. */
  href?: string;
  external: boolean;
  /** Gives the entry its colour, and marks it as current. */
  section?: Section | 'about';
  children: MenuEntry[];
}

export interface Banner {
  id: number;
  title: string;
  picture?: Picture;
  href?: string;
  video?: string;
}
