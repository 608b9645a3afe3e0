import type { Studio } from '../studio.ts';
import { isDay } from './days.ts';
import { Directory } from './directory.ts';
import { createExhibitions } from './exhibitions.ts';
import { createMenus } from './menus.ts';
import { padding } from './padding.ts';
import { createPages } from './pages.ts';
import { createPosts } from './posts.ts';
import { createIdentity } from './press.ts';
import { Terms } from './terms.ts';
import { UNPUBLISHED } from './unpublished.ts';
import { Uploads } from './uploads.ts';
import { createWorks } from './works.ts';
import { createBooks, createNews, createTexts } from './writings.ts';

interface StudioOptions {
  /** `2026-12-25`. Current and upcoming exhibitions and the latest news are dated from it. */
  today: string;
  /** Adds generated items until there are this many posts. A smaller number removes none. */
  items?: number;
}

/** The invented studio. The same options always give the same content. */
export function createStudio({ today, items = 0 }: StudioOptions): Studio {
  if (!isDay(today)) throw new Error(`today must be a day such as 2026-12-25, not "${today}"`);
  if (!Number.isInteger(items) || items < 0) throw new Error(`items must be a whole number, not ${items}`);

  const uploads = new Uploads();
  const works = createWorks(uploads);
  const entries = [
    ...works,
    ...createExhibitions(works, uploads, today),
    ...createTexts(works),
    ...createBooks(works, uploads),
    ...createNews(works, today),
    ...createPages(uploads),
    ...UNPUBLISHED,
  ];
  const directory = new Directory([...entries, ...padding(entries, items)], uploads.nextId);
  const terms = new Terms();
  const posts = createPosts(directory, terms, uploads, today);
  return {
    terms: terms.all,
    posts,
    media: uploads.media,
    menus: createMenus(directory, terms),
    identity: createIdentity(entries),
  };
}
