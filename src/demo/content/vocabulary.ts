import type { Taxonomy } from '../studio.ts';
import type { Words } from './entry.ts';

export interface Topic {
  name: Words;
  chineseSlug?: string;
  introduce?: Words;
}

export const MATERIALS = {
  'acrylic-on-linen': { name: ['Acrylic on linen', '亚麻布面丙烯'] },
  'oil-on-canvas': { name: ['Oil on canvas', '布面油画'], chineseSlug: '布面油画' },
  'acrylic-on-birch': { name: ['Acrylic on incised birch', '桦木板上丙烯、刻线'] },
  'gouache-on-paper': { name: ['Gouache on paper', '纸本水粉'] },
  'pencil-on-paper': { name: ['Coloured pencil on paper', '纸本彩铅'], chineseSlug: '纸本彩铅' },
  'painted-steel': { name: ['Painted steel', '钢、烤漆'] },
  'glazed-tile': { name: ['Glazed tile', '釉面陶砖'] },
  'mineral-paint': { name: ['Mineral paint on concrete', '混凝土墙面矿物涂料'] },
} satisfies Record<string, Topic>;
export type Material = keyof typeof MATERIALS;

/** Every named term, by its English slug. Years and letters are made as they are needed. */
export const VOCABULARY: [Taxonomy, Record<string, Topic>][] = [
  [
    'works_category',
    {
      painting: {
        name: ['Painting', '绘画'],
        introduce: [
          'Since 1988 every painting has had the same title, Lattice, and the same two marks, + and ×. Each is numbered in the order in which it was finished that year.',
          '自1988年起，每一幅画都叫《格》，都只用“+”和“×”两种记号，并按当年完成的先后编号。',
        ],
      },
      paper: {
        name: ['Works on paper', '纸上作品'],
        introduce: [
          'The Field Notes are made at a table, often away from home. They are not studies: few of them ever lead to a painting.',
          '《手记》都在桌上完成，多半画于旅途。它们不是草图，很少有哪一张后来变成了画。',
        ],
      },
      sculpture: {
        name: ['Sculpture', '雕塑'],
        introduce: [
          'Crosses cut from steel, and asked to bear their own weight.',
          '从钢板上切下来的十字，得自己承担自己的重量。',
        ],
      },
      'public-art': {
        name: ['Public art', '公共艺术'],
        chineseSlug: '公共艺术',
        introduce: [
          'Walls for stations, schools and waterfronts, made for people who are on their way to somewhere else.',
          '为车站、学校和水岸而作的墙，给正要赶往别处的人看。',
        ],
      },
      print: { name: ['Prints', '版画'], introduce: ['The prints are still being catalogued.', '版画仍在编目之中。'] },
    },
  ],
  ['works_category_material', MATERIALS],
  ['exhibition_category', { solo: { name: ['Solo', '个展'] }, group: { name: ['Group', '群展'] } }],
  [
    'literature_category',
    {
      essay: { name: ['Essays', '文章'] },
      interview: { name: ['Interviews', '访谈'] },
      review: { name: ['Reviews', '展评'], chineseSlug: '展评' },
    },
  ],
  [
    'publication_category',
    {
      monograph: { name: ['Monographs', '专著'] },
      catalogue: { name: ['Catalogues', '展览图录'] },
      'artist-book': { name: ['Artist’s books', '艺术家书'] },
    },
  ],
  [
    'news_category_plus',
    {
      announcement: { name: ['Announcements', '公告'] },
      event: { name: ['Events', '活动'] },
      press: { name: ['Press', '媒体报道'] },
    },
  ],
  [
    'tags',
    {
      retrospective: { name: ['Retrospective', '回顾'] },
      colour: { name: ['Colour', '色彩'] },
      drawing: { name: ['Drawing', '纸本'] },
      architecture: { name: ['Architecture', '建筑'], chineseSlug: '建筑' },
      collection: { name: ['Collection', '收藏'] },
      education: { name: ['Education', '教育'] },
      talk: { name: ['Talk', '讲座'] },
      film: { name: ['Film', '影像'] },
      archive: { name: ['Archive', '档案'] },
      books: { name: ['Books', '书籍'] },
    },
  ],
];
