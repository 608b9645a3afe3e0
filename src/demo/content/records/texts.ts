import type { TextRecord } from './shapes.ts';

export const TEXTS: TextRecord[] = [
  {
    title: ['The Depth of a Flat Thing', '平面的深度'],
    slug: 'the-depth-of-a-flat-thing',
    initial: 'p',
    category: 'essay',
    day: '2026-06-12',
    author: 'shen',
    works: ['lattice-2022-4', 'lattice-1988-1'],
    summary: ['How a surveyor’s mark became a life’s work.', '一个测量记号如何成为一生的工作。'],
    body: [
      'Before it was anything else, the cross was a place where somebody had touched the bottom of a river.',
      '在成为别的任何东西之前，十字首先是一个地点：有人在那里触到过河底。',
    ],
  },
  {
    title: ['One Colour a Day', '一天一种颜色'],
    initial: 'y',
    category: 'interview',
    day: '2024-03-08',
    author: 'gu',
    summary: ['A conversation over the washing of brushes.', '洗笔时的一次谈话。'],
    body: [
      'Why only one? Because then I have only one thing to be wrong about.',
      '为什么只用一种？这样一天就只会错一件事。',
    ],
  },
];
