import type { Words } from '../entry.ts';
import type { Material } from '../vocabulary.ts';

export interface Commission {
  title: Words;
  day: string;
  material: Material;
  /** In centimetres, height first. */
  size: number[];
  note: Words;
}

const steel = 'painted-steel';

export const SCULPTURES: Commission[] = [
  {
    title: ['Ballast', ''],
    day: '2016-10-28',
    material: steel,
    size: [80, 80, 25],
    note: ['Made in a Glasgow shipyard during an exchange, and left there as a gift.', ''],
  },
  {
    title: ['', '余料'],
    day: '2011-07-19',
    material: steel,
    size: [64, 42, 25],
    note: ['', '用历年做雕塑剩下的钢材焊成，一直放在工作室门口。'],
  },
  {
    title: ['Datum', '基准'],
    day: '2003-05-20',
    material: steel,
    size: [120, 84, 25],
    note: [
      'The first sculpture, welded at a boatyard from the offcuts of a hull.',
      '第一件雕塑，在船厂用船壳的边角料焊成。',
    ],
  },
  {
    title: ['Tide Gauge', '水尺'],
    day: '2006-08-11',
    material: steel,
    size: [240, 155, 65],
    note: [
      'Its height is that of the highest water that the artist ever recorded.',
      '它的高度，等于艺术家当年测到过的最高水位。',
    ],
  },
  {
    title: ['Knot', '结'],
    day: '2009-04-02',
    material: steel,
    size: [96, 28, 28],
    note: ['Each part is held in place by the weight of the others.', '每一个部件，都靠其余部件的重量固定。'],
  },
  {
    title: ['Leading Mark', '导标'],
    day: '2012-10-15',
    material: steel,
    size: [280, 280, 75],
    note: [
      'Named after the beacons that line up when a ship is on course.',
      '得名于航道上的标志：船走对了，它们便连成一线。',
    ],
  },
  {
    title: ['Windbreak', '风障'],
    day: '2015-06-09',
    material: steel,
    size: [210, 135, 55],
    note: ['Made to stand outdoors, where it hums in an east wind.', '为户外而作，刮东风时会发出低鸣。'],
  },
  {
    title: ['Cairn', '石堆'],
    day: '2018-03-27',
    material: steel,
    size: [150, 82, 40],
    note: ['Everyone who worked in the studio that year placed one piece.', '那一年在工作室做事的人，每人放上了一件。'],
  },
  {
    title: ['Mooring', '系泊'],
    day: '2021-09-14',
    material: steel,
    size: [180, 180, 50],
    note: [
      'The artist wanted something heavy that looked as if it might drift off.',
      '艺术家想做一件很重、看上去却随时会漂走的东西。',
    ],
  },
  {
    title: ['Plumb', '垂准'],
    day: '2025-04-22',
    material: steel,
    size: [260, 165, 70],
    note: ['Its shadow is counted as the last layer.', '它的影子，算作最后一层。'],
  },
];

export const WALLS: Commission[] = [
  {
    title: ['Ferry Wall', '渡口墙'],
    day: '2005-09-28',
    material: 'glazed-tile',
    size: [420, 840],
    note: [
      'For the waiting hall of the Reed Wharf ferry in Nantong. It takes about as long to read as the boat takes to come.',
      '为南通芦埠渡口候船厅而作。把它看完，船差不多也就来了。',
    ],
  },
  {
    title: ['Interchange', '换乘'],
    day: '2010-04-26',
    material: 'glazed-tile',
    size: [600, 1200],
    note: [
      'In an underground passage in Shanghai, scaled to be seen at walking pace.',
      '位于上海一条地下通道内，尺度按步行的速度而定。',
    ],
  },
  {
    title: ['Playground Sum', '操场上的加法'],
    day: '2014-08-29',
    material: 'mineral-paint',
    size: [450, 900],
    note: [
      'Painted with the pupils of Salt Lane Primary School, Ningbo, who did the lowest rows.',
      '与宁波盐巷小学的学生合作完成，最下面几行出自孩子们之手。',
    ],
  },
  {
    title: ['Sea Wall', '海塘'],
    day: '2019-10-18',
    material: 'mineral-paint',
    size: [700, 1400],
    note: [
      'On a flood barrier in Rotterdam. By agreement with the artist it will never be repainted.',
      '绘于鹿特丹的一段防洪墙。依照与艺术家的约定，它永不重漆。',
    ],
  },
  {
    title: ['Reading Room', '阅览室'],
    day: '2024-05-16',
    material: 'glazed-tile',
    size: [500, 1000],
    note: [
      'For the Eastbank Library in Suzhou, with one tile for each shelf in the building.',
      '为苏州东岸图书馆而作，馆里有多少层书架，墙上就有多少块砖。',
    ],
  },
];
