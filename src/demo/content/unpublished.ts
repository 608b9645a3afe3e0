import type { Entry } from './entry.ts';

/** Items that published ones are related to, and that no visitor may see. */
export const UNPUBLISHED: Entry[] = [
  {
    type: 'works',
    slug: 'unfinished-draft',
    status: 'draft',
    title: ['CONFIDENTIAL unfinished painting', 'CONFIDENTIAL 未完成的画'],
    day: '2026-06-30',
    body: ['CONFIDENTIAL: two layers to go. Not to be shown yet.', 'CONFIDENTIAL：还差两层，暂不公开。'],
    terms: { works_category: ['painting'], works_category_time: ['2026'], year_index: ['2026'] },
  },
  {
    type: 'news',
    slug: 'collectors-preview',
    password: 'low-tide',
    title: ['CONFIDENTIAL preview for collectors', 'CONFIDENTIAL 藏家预展'],
    day: '2026-06-20',
    body: [
      'CONFIDENTIAL: lenders are invited to the studio. Please use the river door.',
      'CONFIDENTIAL：诚邀借展藏家莅临工作室，请走临江的门。',
    ],
    terms: { news_category_plus: ['event'], news_category_time: ['2026'] },
  },
];
