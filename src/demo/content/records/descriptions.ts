import type { Palette } from '../../studio.ts';
import type { Words } from '../entry.ts';

interface Colours {
  ground: Words;
  marks: Words;
  /** What these colours do, for the sentence that follows. */
  effects: Words[];
}

export const COLOURS: Record<Palette, Colours> = {
  midnight: {
    ground: ['navy', '藏青'],
    marks: ['blue, teal and yellow', '蓝、青与黄'],
    effects: [
      ['The yellow comes forward like lamps on a far bank.', '黄色浮在最前面，像对岸的灯。'],
      [
        'The blues are so close in tone that the eye needs a minute to part them.',
        '几种蓝的明度十分接近，眼睛要过一会儿才分得开。',
      ],
      ['It is the colour of the estuary an hour after sunset.', '这是日落一小时后河口的颜色。'],
    ],
  },
  ember: {
    ground: ['near-black', '炭黑'],
    marks: ['red, orange and blue', '红、橙与蓝'],
    effects: [
      ['The warm marks seem to glow from underneath, as in a banked fire.', '暖色像从底下透出来，如同封住的炉火。'],
      ['A little blue keeps the heat in check.', '少量的蓝压住了热度。'],
      ['In low light the ground disappears and only the sparks are left.', '光线一暗，底色便退去，只剩下火星。'],
    ],
  },
  vermilion: {
    ground: ['vermilion', '朱红'],
    marks: ['orange, peach and white', '橙、浅粉与白'],
    effects: [
      ['The red refuses to stay behind and presses up through every gap.', '红色不肯退后，从每一道缝隙里往外涌。'],
      ['The crosses are there to slow the red down.', '十字的作用，是让红色慢下来。'],
      ['It has the red of door couplets in the first week of the year.', '那是正月里新贴春联的红。'],
    ],
  },
  saffron: {
    ground: ['saffron-yellow', '明黄'],
    marks: ['cream, burnt orange and dark brown', '乳白、橘红与深褐'],
    effects: [
      ['The palest strokes all but dissolve in the yellow.', '最浅的笔画几乎融进了黄色里。'],
      ['The dark marks read as shade, the rest as noon.', '深色的笔画是荫凉，其余都是正午。'],
      ['The yellow seems to give off more light than falls on it.', '这片黄发出的光，仿佛比照在它上面的还多。'],
    ],
  },
  chalk: {
    ground: ['cream', '米白'],
    marks: ['rust and black', '铁锈红与黑'],
    effects: [
      ['These are the two inks of an old account book.', '这是旧账簿上的两种墨色。'],
      ['So pale a ground hides nothing, and every hesitation shows.', '底色这样浅，什么也藏不住，每一次迟疑都看得见。'],
      ['The result is dry and plain, like stitching on undyed cloth.', '整体干爽而朴素，像本色布上的针脚。'],
    ],
  },
  moss: {
    ground: ['dark green', '墨绿'],
    marks: ['lime and pink', '青柠绿与粉红'],
    effects: [
      ['The pink arrives unexpectedly, like a weed in flower.', '粉红来得意外，像野草开了花。'],
      ['Two colours that ought to quarrel are held apart by the green.', '两种本该相争的颜色，被深绿隔开了。'],
      ['It recalls a courtyard wall at the end of the rains.', '让人想起梅雨将尽时的院墙。'],
    ],
  },
  harbour: {
    ground: ['deep teal', '深青蓝'],
    marks: ['aqua, white and coral', '水蓝、白与珊瑚红'],
    effects: [
      ['The marks ride on the blue like buoys on slack water.', '笔画浮在蓝色上，像平潮时的浮标。'],
      ['Depth is given as on a chart, by the crowding of signs.', '深浅像海图那样，全靠记号的疏密来交代。'],
      ['The colour was matched to the water beside the studio’s pier.', '底色是照着工作室码头边的水调出来的。'],
    ],
  },
  plum: {
    ground: ['purple', '深紫'],
    marks: ['magenta, apricot and cream', '玫红、杏黄与乳白'],
    effects: [
      ['The purple turns warm or cool according to what crosses it.', '紫色是冷是暖，取决于从它上面经过的颜色。'],
      ['It has the bloom of fruit that nobody has handled.', '有一层果霜似的光，像没人碰过的李子。'],
      ['The artist calls purple the colour that cannot make up its mind.', '艺术家说，紫是拿不定主意的颜色。'],
    ],
  },
  ash: {
    ground: ['charcoal', '深灰'],
    marks: ['grey and white', '浅灰与白'],
    effects: [
      ['With colour set aside, only the rhythm is left to look at.', '撇开色彩，可看的就只剩节奏。'],
      ['The greys shift with the weather outside.', '这些灰会随着窗外的天气变化。'],
      ['It is as quiet as a stone rubbing.', '安静得像一张拓片。'],
    ],
  },
  neon: {
    ground: ['black', '漆黑'],
    marks: ['fluorescent pink, green and yellow', '荧光粉、荧光绿与柠檬黄'],
    effects: [
      ['Where two colours meet, the edge appears to flicker.', '两色相遇之处，边缘仿佛在闪。'],
      ['It leaves an afterimage on the nearest white wall.', '移开视线，旁边的白墙上还留着残像。'],
      ['The brightness is that of signal lights seen through rain.', '那种亮，像隔着雨看信号灯。'],
    ],
  },
  porcelain: {
    ground: ['white', '瓷白'],
    marks: ['cobalt', '钴蓝'],
    effects: [
      ['The blue deepens at each crossing, as it does under a glaze.', '蓝色在每个交叉点上加深，如同釉下的青花。'],
      ['The white that is left does half of the work.', '留下来的白，承担了一半的工作。'],
      ['One colour, thinned or doubled, stands in for all the others.', '一种颜色，或冲淡，或重叠，便代替了所有颜色。'],
    ],
  },
  earth: {
    ground: ['warm brown', '土褐'],
    marks: ['ochre and straw', '赭黄与麦秆色'],
    effects: [
      ['These are the colours of the mudflats at low water.', '这是退潮后滩涂的颜色。'],
      ['The ochres lie together like threads in sacking.', '几种赭色挨在一起，像麻袋的经纬。'],
      ['Nothing here shines; the warmth is that of a brick wall at evening.', '没有一处发亮，只有傍晚砖墙的那种余温。'],
    ],
  },
};

export const OPENINGS: ((ground: Words, marks: Words) => Words)[] = [
  (ground, marks) => [
    `Crosses in ${marks[0]} are laid over a ${ground[0]} ground.`,
    `${ground[1]}底色上，叠着${marks[1]}的十字。`,
  ],
  (ground, marks) => [
    `A ${ground[0]} field carries layer upon layer of marks in ${marks[0]}.`,
    `${marks[1]}的记号，一层层落在${ground[1]}底子上。`,
  ],
  (ground, marks) => [
    `Upright and diagonal strokes in ${marks[0]} gather and thin out across a ${ground[0]} surface.`,
    `${marks[1]}的笔画或正或斜，在${ground[1]}底色上时聚时散。`,
  ],
  (ground, marks) => [
    `The ${ground[0]} ground came first, then a net of crosses in ${marks[0]}.`,
    `先铺${ground[1]}底色，再用${marks[1]}的十字织成一张网。`,
  ],
  (ground, marks) => [
    `Two signs, + and ×, repeat in ${marks[0]} against a ${ground[0]} ground.`,
    `${ground[1]}底色衬着${marks[1]}的“+”与“×”，反复出现。`,
  ],
];

/** Notes on the making of a painting. */
export const METHODS: Words[] = [
  [
    'Alternate layers are shifted by half a cell, so that none quite covers the last.',
    '相邻两层错开半格，哪一层也盖不严前一层。',
  ],
  [
    'The work went from the top left corner to the bottom right, like a page of writing.',
    '从左上角画到右下角，如同写满一页字。',
  ],
  [
    'No stroke was corrected. Where the hand slipped, the next layer had to answer for it.',
    '没有一笔经过修改。手滑了，就由下一层来回应。',
  ],
  [
    'From across the room it is a single pulse of light; close to, each stroke can be counted.',
    '远看是一片起伏的光，近看每一笔都清晰可数。',
  ],
  [
    'It was turned upside down between layers, and its top was settled only on the last day.',
    '每画完一层就倒转一次，哪边朝上，直到最后一天才定下来。',
  ],
  ['The grid was measured, but the marks were made freehand.', '格子是量出来的，笔画却全凭徒手。'],
  [
    'There was no sketch. The large pattern came from deciding, cell by cell, where to leave off.',
    '事先没有草图。大的图形，来自一格一格地决定在哪里停笔。',
  ],
  ['It stood facing the wall for some weeks before the last layer was added.', '它面墙放了几个星期，才添上最后一层。'],
  [
    'The pattern runs to the edges as if cut from something larger.',
    '图形一直延伸到边缘，像是从更大的整体上裁下来的。',
  ],
  [
    'The studio daybook records that it was worked on only in the mornings, by daylight.',
    '据工作室日志记载，这件作品只在上午借着天光绘制。',
  ],
  [
    'One brushful makes about six crosses, and the fading of each run sets a second rhythm.',
    '蘸一次颜料大约画六个十字，由浓到淡，形成另一重节奏。',
  ],
  [
    'The first layer took the longest, although little of it can now be seen.',
    '第一层花的时间最长，如今却已看不到多少。',
  ],
  [
    'The artist stopped when one more cross would have made no difference.',
    '画到再添一个十字也无关紧要时，艺术家便停了手。',
  ],
];
