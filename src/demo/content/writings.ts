import { cycle } from '../cycle.ts';
import { seedOf } from './chance.ts';
import { dayOf, yearOf } from './days.ts';
import { type Entry, inBoth, keyOf, labelOf, lines, referenceTo, say, type Words } from './entry.ts';
import { BOOKS } from './records/books/index.ts';
import { PEOPLE, PRESSES } from './records/names.ts';
import { NEWS } from './records/news/index.ts';
import type { BookRecord, NewsRecord, TextRecord } from './records/shapes.ts';
import { TEXTS } from './records/texts/index.ts';
import type { Uploads } from './uploads.ts';
import { findWork, selection, type Work } from './works.ts';

const COVER_SIZES = [
  { width: 1000, height: 1300 },
  { width: 1000, height: 1400 },
  { width: 1100, height: 1300 },
];
const BINDINGS: Record<BookRecord['category'], Words> = {
  monograph: ['Clothbound', '布面精装'],
  catalogue: ['Paperback', '平装'],
  'artist-book': ['Sewn by hand', '手工线装'],
};

export function createTexts(works: Work[]): Entry[] {
  return TEXTS.map((record) => {
    const { day, category, classic, title, initial = '' } = record;
    const letter: Words = [
      title[0]
        .replace(/^(The|An?) /, '')
        .charAt(0)
        .toLowerCase(),
      initial,
    ];
    const [author, chineseAuthor] = PEOPLE[record.author];
    const byline: Words =
      category === 'interview'
        ? [`Interview by ${author}`, `采访：${chineseAuthor}`]
        : [`By ${author}`, `文：${chineseAuthor}`];
    return {
      ...common(record, works),
      type: 'literature',
      day,
      classic,
      terms: {
        literature_category: [category],
        year_index: [yearOf(day)],
        alpha_index: [letter],
        literature_category_a_z: [letter],
      },
      texts: { introduction: byline },
    };
  });
}

export function createBooks(works: Work[], uploads: Uploads): Entry[] {
  return BOOKS.map((record) => {
    const { day, category, pages, tags, summary, title } = record;
    const key = keyOf(record);
    const plates = selection(works, { key, day, named: record.works });
    const drawing = {
      ...cycle(plates, 0).drawing,
      ...cycle(COVER_SIZES, pages),
      style: 'cover',
      seed: seedOf(key),
    } as const;
    const cover = uploads.picture(day, `${key}-cover`, labelOf(title), drawing, ['Cover', '封面']);
    const format = inBoth((lang) => say(BINDINGS[category], lang) + say([`, ${pages} pages.`, `，${pages}页。`], lang));
    return {
      ...common(record, works),
      type: 'publication',
      day,
      body: lines(record.body, format),
      terms: { publication_category: [category], publication_category_time: [yearOf(day)], tags },
      texts: { introduction: summary, time: yearOf(day), source: PRESSES[record.press] },
      files: { thumbnail: cover },
      gallery: category === 'monograph' ? plates.flatMap((work) => work.files?.thumbnail ?? []) : [],
      related: [...plates.map(referenceTo), ...(record.related ?? [])],
    };
  });
}

export function createNews(works: Work[], today: string): Entry[] {
  return NEWS.map((record) => {
    const day = dayOf(record.day, today);
    return {
      ...common(record, works),
      type: 'news',
      day,
      moves: typeof record.day === 'number',
      body: lines(record.summary, record.body),
      terms: { news_category_plus: [record.category], news_category_time: [yearOf(day)], tags: record.tags },
      texts: { source: record.source ?? PRESSES.studio, embed_video: record.video },
    };
  });
}

function common(record: TextRecord | BookRecord | NewsRecord, works: Work[]) {
  const named = (record.works ?? []).map((key) => findWork(works, key));
  return {
    title: record.title,
    slug: record.slug,
    excerpt: record.summary,
    body: lines(record.body),
    files: { thumbnail: named[0]?.files?.thumbnail },
    related: [...named.map(referenceTo), ...(record.related ?? [])],
  };
}
