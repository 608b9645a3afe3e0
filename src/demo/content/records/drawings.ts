import type { Palette } from '../../studio.ts';
import type { Words } from '../entry.ts';

/** How each palette looks on a bare sheet, where the colour of a painting's ground becomes the darkest mark. */
export const INKS: Record<Palette, Words> = {
  midnight: ['blue and navy', '蓝与藏青'],
  ember: ['dark red, orange and black', '暗红、橙与黑'],
  vermilion: ['red and orange', '朱红与橙'],
  saffron: ['orange and dark brown', '橘色与深褐'],
  chalk: ['rust and black', '铁锈红与黑'],
  moss: ['light and dark green', '草绿与墨绿'],
  harbour: ['teal and deep blue', '青与深蓝'],
  plum: ['violet and deep purple', '浅紫与深紫'],
  ash: ['grey and charcoal', '浅灰与炭灰'],
  neon: ['violet and black', '艳紫与黑'],
  porcelain: ['cobalt', '钴蓝'],
  earth: ['ochre and brown', '赭黄与土褐'],
};

export const SHEET_OPENINGS: ((inks: Words) => Words)[] = [
  (inks) => [
    `Crosses in ${inks[0]} on a cream sheet, over a grid ruled in pencil.`,
    `米色纸上先用铅笔打格，再画${inks[1]}的十字。`,
  ],
  (inks) => [`Marks in ${inks[0]} leave much of the paper bare.`, `${inks[1]}的记号之间，留着大片纸的本色。`],
  (inks) => [
    `A pencilled grid runs on past the last of the crosses, which are in ${inks[0]}.`,
    `${inks[1]}的十字停下之后，铅笔的格线还往外多走了一段。`,
  ],
];

export const OCCASIONS: Words[] = [
  [
    'It was drawn on a night train, and the stations can be told by the steadier rows.',
    '画于夜行火车上，哪几行格外平稳，哪里就是车站。',
  ],
  ['It was made at a kitchen table while a canvas dried.', '等一幅画晾干的时候，在厨房的桌上画成。'],
  ['It took the length of a delayed ferry.', '渡船晚点了多久，它就画了多久。'],
  ['The artist made it in a hotel, on the morning after an opening.', '作于某次开幕的次日早晨，在旅馆里。'],
  ['It was begun to try out a colour, and finished for its own sake.', '起初只为试一种颜色，后来便舍不得停了。'],
  ['The sheet came from the last of the survey team’s stock.', '用的是测量队剩下的最后一批纸。'],
  [
    'It was drawn during a power cut, as near to the window as the table would go.',
    '画于一次停电，桌子一直挪到了窗根底下。',
  ],
];
