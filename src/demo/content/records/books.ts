import type { BookRecord } from './shapes.ts';

export const BOOKS: BookRecord[] = [
  {
    title: ['Lattice: The Complete Paintings', '格：绘画全集'],
    category: 'monograph',
    day: '2026-06-25',
    press: 'sandbar',
    pages: 432,
    tags: ['retrospective', 'archive'],
    works: ['lattice-2022-4', 'lattice-1988-1', 'lattice-1997-2', 'lattice-2008-1'],
    related: ['literature/the-depth-of-a-flat-thing'],
    summary: [
      'Every painting since 1988, reproduced at one tenth of its size, with its exhibition history and its entry in the daybook.',
      '收录1988年以来的全部绘画，一律按原作十分之一的比例印制，并附展览记录与当时的日志。',
    ],
  },
  {
    title: ['Daybooks', '日志'],
    category: 'artist-book',
    day: '2025-09-12',
    press: 'studio',
    pages: 368,
    tags: ['archive'],
    summary: [
      'A year’s worth of days chosen from the studio’s records: the weather, the colour and the number of rows.',
      '从工作室的记录里选出的一整年：天气、颜色、画了几行。',
    ],
  },
];
