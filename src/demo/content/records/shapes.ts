import type { Words } from '../entry.ts';
import type { Piece } from '../inventory.ts';
import type { PEOPLE, PRESSES, VENUES } from './names.ts';

interface Written {
  /** Empty in a language in which the item does not exist. */
  title: Words;
  slug?: string;
  /** One or two sentences of plain text. */
  summary: Words;
  body?: Words;
  /** Keys of works. The first one gives the item its picture. */
  works?: string[];
  /** References to items other than works. */
  related?: string[];
}

export interface ExhibitionRecord extends Written {
  category: 'solo' | 'group';
  /** The first and last day. A number counts days from today. */
  dates: [string, string?] | [number, number];
  /** The editor cleared both dates, and only the year is known. */
  cleared?: boolean;
  venue: keyof typeof VENUES;
  curator?: keyof typeof PEOPLE;
  shows?: Piece['category'];
  video?: string;
}

export interface TextRecord extends Written {
  category: 'essay' | 'interview' | 'review';
  day: string;
  author: keyof typeof PEOPLE;
  /** The pinyin initial of the Chinese title. */
  initial?: string;
  classic?: boolean;
}

export interface BookRecord extends Written {
  category: 'monograph' | 'catalogue' | 'artist-book';
  day: string;
  press: keyof typeof PRESSES;
  pages: number;
  tags: string[];
}

export interface NewsRecord extends Written {
  category: 'announcement' | 'event' | 'press';
  /** A number counts days from today. */
  day: string | number;
  tags: string[];
  /** A credit line or an address. The studio itself, when absent. */
  source?: string | Words;
  video?: string;
}
