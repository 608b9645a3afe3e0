import { HOME } from '../../../studio.ts';
import { FILM_PATH } from '../../uploads.ts';
import type { ExhibitionRecord } from '../shapes.ts';

export const HEADLINE: ExhibitionRecord = {
  title: ['Forty Years of Crossing', '交错四十年'],
  slug: 'forty-years-of-crossing',
  category: 'solo',
  dates: [-47, 65],
  venue: 'riverside',
  curator: 'shen',
  summary: [
    'The fullest survey of the artist’s work so far, from a spoiled survey chart of 1986 to the newest paintings.',
    '迄今最完整的一次回顾：从1986年一张作废的测量图，到最新完成的绘画。',
  ],
  body: [
    `The exhibition runs the length of Riverside Hall in a single line, with no partitions. Walking downstream, visitors pass from the grey canvases of the first years through the discovery of colour to the incised panels of the last decade. Walking back, they see how little has changed.
![[Lattice 1988-1](works/lattice-1988-1), [Lattice 1997-2](works/lattice-1997-2) and [Lattice 2022-4](works/lattice-2022-4)](works/lattice-1988-1 works/lattice-1997-2 works/lattice-2022-4)
A side room holds the studio’s daybooks, shown for the first time, with a page turned every morning. Shen Yanqiao’s essay [The Depth of a Flat Thing](literature/the-depth-of-a-flat-thing) accompanies the exhibition.
Open Tuesday to Sunday, 10:00 to 18:00. Admission is free, and all rooms are step-free.`,
    `展览沿临江馆的长边一字排开，不设隔墙。顺着江水的方向走，观众会从最初几年的灰色画布，经过色彩的发现，来到近十年的刻线木板；再往回走，又会发现变化其实那么少。
![[《格 1988-1》](works/lattice-1988-1)、[《格 1997-2》](works/lattice-1997-2)与[《格 2022-4》](works/lattice-2022-4)](works/lattice-1988-1 works/lattice-1997-2 works/lattice-2022-4)
侧厅首次展出工作室日志，每天早晨翻过一页。沈砚桥为展览撰写了[《平面的深度》](literature/the-depth-of-a-flat-thing)一文。
周二至周日10:00至18:00开放，免费参观，各展厅均可无障碍通行。`,
  ],
  works: [
    'lattice-2022-4',
    'lattice-2023-1',
    'lattice-1997-2',
    'lattice-2015-2',
    'lattice-1988-1',
    'lattice-1993-2',
    'lattice-2008-1',
    'lattice-2026-5',
    'datum',
  ],
  related: [
    'literature/the-depth-of-a-flat-thing',
    'publication/lattice-the-complete-paintings',
    'works/unfinished-draft',
    'news/collectors-preview',
  ],
  video: `${HOME}/wp-content/uploads/${FILM_PATH}`,
};

export const CURRENT: ExhibitionRecord[] = [
  HEADLINE,
  {
    title: ['The Patient Line', '耐心的线'],
    category: 'group',
    dates: [-20, 38],
    venue: 'ropewalk',
    curator: 'tom',
    shows: 'paper',
    summary: [
      'Eleven artists who draw slowly, shown beside the ledgers and samplers that they admire.',
      '十一位画得很慢的艺术家，与他们所欣赏的账簿和刺绣样本一同展出。',
    ],
    body: [
      'The Field Notes lie flat on tables, as they did when they were made. Chairs and magnifying glasses are provided.',
      '《手记》平放在桌上，一如绘制之时。现场备有座椅和放大镜。',
    ],
  },
  {
    title: ['Slack Water', '平潮'],
    category: 'solo',
    dates: [33, 117],
    venue: 'meridien',
    curator: 'ines',
    works: ['lattice-2026-5', 'lattice-2026-3'],
    summary: [
      'New paintings, named for the few minutes in which the tide is neither coming in nor going out.',
      '一组新作。展名指潮水不涨也不落的那几分钟。',
    ],
    body: [
      'The shutters on the harbour side will stay open and the lamps off, so the exhibition will close each day at dusk.',
      '朝向港口的百叶窗将始终敞开，室内不开灯，因此展览每天到黄昏即闭馆。',
    ],
  },
  {
    title: ['Plus, Minus, Times', '加、减、乘'],
    category: 'group',
    dates: [82, 170],
    venue: 'granary',
    curator: 'gu',
    works: ['lattice-2025-2'],
    summary: [
      'An exhibition about the signs of arithmetic, and what they do when there is nothing to calculate.',
      '一个关于运算符号的展览：无数可算的时候，它们在做什么？',
    ],
    body: [
      'The artist is the only participant to appear in two of its three sections.',
      '展览分三个单元，艺术家是唯一同时出现在两个单元里的参展者。',
    ],
  },
];
