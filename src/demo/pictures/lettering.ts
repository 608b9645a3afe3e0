import type { Point } from './canvas.ts';
import { path } from './shapes.ts';

/** The studio's name as single lines, 10 units tall, so that no font is needed. Each word is a line of its own. */
const NAME = [
  'M8.6 1.5A5 5 0 1 0 8.6 8.5 M12 10.5V0h3a2.8 2.8 0 0 1 0 5.6h-3m3 0 3.4 4.7 M25.6 0a5 5 0 1 0 .01 0z',
  'M39 1.6C38-.8 33.4-.6 33.4 2.5c0 3.2 6 1.7 6 5.1 0 3.1-5.4 3.3-6.4.6',
  'M48 1.6C47-.8 42.4-.6 42.4 2.5c0 3.2 6 1.7 6 5.1 0 3.1-5.4 3.3-6.4.6',
  'M6 16.6C5 14.2.4 14.4.4 17.5c0 3.2 6 1.7 6 5.1 0 3.1-5.4 3.3-6.4.6',
  'M8 15h8m-4 0v10.5 M18.4 14.5v7a3.5 3.5 0 0 0 7 0v-7 M29 15h2.6a5 5 0 0 1 0 10H29z',
  'M39.6 14.5v11 M47.6 15a5 5 0 1 0 .01 0z',
].join(' ');
const NAME_WIDTH = 53;

export const studioName = (at: Point, width: number, colour: number) =>
  path(NAME, at, width / NAME_WIDTH, colour, 1.25);

/** The plus over an x, around its centre. */
export const crossMark = (at: Point, size: number, colour: number) =>
  path('M0-12V12M-12 0H12M-7.5-7.5l15 15M7.5-7.5l-15 15', at, size / 24, colour, 2.2);
