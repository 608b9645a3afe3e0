import type { Locale } from '../../content/locales.ts';
import type { FileField, PostType, StudioMedia, Taxonomy, TextField } from '../studio.ts';

/** The same text in both languages. */
export type Words = readonly [en: string, zh: string];

/** One item in both languages, before it becomes a post in each. Others name it by reference: `works/lattice-2022-4`. */
export interface Entry {
  type: PostType;
  /** The item does not exist in a language in which its title is empty. */
  title: Words;
  /** Both languages use this slug. Without it, slugs are made from the titles. */
  slug?: string;
  day: string;
  /** Its dates are counted from today. */
  moves?: boolean;
  /** In the notation of `markup.ts`. */
  body: Words;
  /** Written in the classic editor, not in blocks. */
  classic?: boolean;
  excerpt?: Words;
  status?: 'draft';
  password?: string;
  featuredMedia?: StudioMedia;
  /** English slugs. A pair stands for a different term in each language. */
  terms?: Partial<Record<Taxonomy, (string | Words)[]>>;
  texts?: Partial<Record<TextField, string | Words>>;
  files?: Partial<Record<FileField, StudioMedia>>;
  gallery?: StudioMedia[];
  related?: string[];
}

export function say(words: string | Words | undefined, lang: Locale): string {
  if (typeof words !== 'object') return words ?? '';
  return lang === 'en' ? words[0] : words[1];
}

export function inBoth(write: (lang: Locale) => string): Words {
  return [write('en'), write('zh')];
}

/** Joins the parts of a body, leaving out those that are absent. */
export function lines(...parts: (string | Words | undefined)[]): Words {
  return inBoth((lang) => parts.flatMap((part) => say(part, lang) || []).join('\n'));
}

/** A title for media, which both languages share. */
export function labelOf(title: Words): string {
  return title
    .filter(Boolean)
    .join(' / ')
    .replace(/<[^>]+>/g, '');
}

export function slugify(title: string): string {
  return title
    .toLowerCase()
    .replace(/<[^>]+>|’/g, '')
    .replace(/[^a-z0-9\p{Script=Han}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

export function keyOf({ slug, title }: Pick<Entry, 'slug' | 'title'>): string {
  return slug ?? slugify(title[0] || title[1]);
}

export function referenceTo(entry: Entry): string {
  return `${entry.type}/${keyOf(entry)}`;
}
