import type { NewsRecord } from './shapes.ts';

export const NEWS: NewsRecord[] = [
  {
    title: ['The daybooks have been scanned', '工作室日志完成数字化'],
    category: 'announcement',
    day: '2026-04-09',
    tags: ['archive'],
    related: ['publication/daybooks'],
    summary: ['All sixty-one volumes can now be consulted by researchers.', '全部六十一册日志现可供研究者查阅。'],
    body: [
      'The scanning took fourteen months. Pages stuck together by paint were left as they are.',
      '扫描历时十四个月。被颜料粘住的页面保持原样，未作揭开。',
    ],
  },
];
