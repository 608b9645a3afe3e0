import type { ExhibitionRecord } from '../shapes.ts';

export const SINCE_2020: ExhibitionRecord[] = [
  {
    title: ['Order and Accident', '秩序与偶然'],
    category: 'solo',
    dates: ['2026-03-14', '2026-06-01'],
    venue: 'depot',
    curator: 'qiu',
    works: ['lattice-2025-4'],
    summary: [
      'Twelve paintings, each hung beside the daybook page that records what went wrong in it.',
      '十二幅画，每一幅旁边都摆着一页日志，记着它哪里出了差错。',
    ],
    body: [
      'A miscounted row, a colour that dried darker, a moth. The curator’s argument is that the rule exists in order to make such things visible.',
      '数错的一行，干后变深的颜色，一只飞蛾。策展人认为，规则之所以存在，正是为了让这些事被看见。',
    ],
    video: 'https://www.youtube.com/watch?v=DemoVideo01',
  },
  {
    title: ['Warp & <em>Weft</em>', '经与纬'],
    slug: 'warp-and-weft',
    category: 'group',
    dates: ['2025-10-04', '2026-01-11'],
    venue: 'weberhof',
    curator: 'marit',
    summary: [
      'Painters and weavers share the floors of a former yarn store.',
      '画家与织工，共用一座旧纱库的几层楼面。',
    ],
    body: [
      'Labels gave the hours of work but not the maker’s trade. The studio also lent a net mended by the artist’s mother.',
      '展签只写工时，不写作者的行当。工作室还借出了一张艺术家的母亲补过的渔网。',
    ],
  },
  {
    title: ['Standing Weight', '立着的重量'],
    category: 'solo',
    dates: ['2025-05-17', '2025-08-24'],
    venue: 'banyan',
    curator: 'gu',
    shows: 'sculpture',
    works: ['plumb', 'mooring', 'cairn', 'datum'],
    summary: [
      'The first exhibition devoted to the sculpture, in the museum’s open courtyards.',
      '首个雕塑专题展，设在美术馆的几进露天院落里。',
    ],
    body: [
      'The works stayed out through the typhoon season. Fallen leaves were swept from the paths but not from the steel.',
      '作品在户外度过了整个台风季。路上的落叶每天清扫，落在钢上的则由它去。',
    ],
  },
  {
    title: ['A Table by the Window', '窗边的桌子'],
    category: 'solo',
    dates: ['2024-10-12', '2024-12-08'],
    venue: 'hakari',
    shows: 'paper',
    summary: [
      'Field Notes made in hotel rooms, waiting rooms and other people’s kitchens.',
      '画于旅馆、候车室和别人家厨房的《手记》。',
    ],
    body: [
      'The sheets were shown unframed on low stands, to be looked at while sitting on the floor.',
      '纸张不装框，放在矮几上，供人席地而观。',
    ],
  },
  {
    title: ['Estuaries', '河口'],
    category: 'group',
    dates: ['2024-04-20', '2024-09-01'],
    venue: 'fog',
    curator: 'tom',
    summary: [
      'Artists from seven river mouths consider what it is to live on new land.',
      '来自七个河口的艺术家，思考生活在新生的土地上意味着什么。',
    ],
    body: [
      'The paintings hung opposite charts of the Yangtze’s shifting sandbanks, two of which the artist had drawn as a young surveyor.',
      '画的对面挂着长江口沙洲的变迁图，其中两张正是艺术家年轻时在测量队绘制的。',
    ],
  },
  {
    title: ['The Grid at Night', '夜的网格'],
    category: 'solo',
    dates: ['2023-09-02', '2023-11-19'],
    venue: 'harbour',
    curator: 'luo',
    works: ['lattice-2023-1', 'lattice-2008-1', 'lattice-2022-4'],
    video: 'https://vimeo.com/000000001',
    summary: [
      'Dark paintings in dim rooms, open from dusk until midnight.',
      '幽暗的房间，深色的画，从黄昏开放到午夜。',
    ],
    body: [
      'Visitors waited five minutes in an unlit corridor while their eyes adjusted. One yellow painting hung by the exit, to do the work of morning.',
      '观众先在没有灯的走廊里等五分钟，让眼睛适应。出口处挂着一幅黄色的画，充当早晨。',
    ],
  },
  {
    title: ['Counting by Hand', '掰着手指数'],
    category: 'group',
    dates: ['2023-03-11', '2023-06-18'],
    venue: 'cloudGate',
    curator: 'qiu',
    summary: [
      'Tallies, knots and abacuses, with contemporary works that keep a count of their own.',
      '算筹、绳结、算盘，以及各自记着一笔账的当代作品。',
    ],
    body: [
      'Visitors were invited to guess the number of crosses in one painting. The nearest guess, by a bus conductor, was out by nine.',
      '展览邀请观众猜一幅画里有多少个十字。最接近的答案来自一位公交售票员，只差九个。',
    ],
  },
  {
    title: ['Yellow, Mostly', '大致是黄'],
    category: 'solo',
    dates: ['2022-11-05', '2023-01-15'],
    venue: 'saltHouse',
    works: ['lattice-2022-4'],
    summary: [
      'A small winter exhibition arranged around one very bright painting.',
      '一个小型冬季展览，围绕一幅极亮的画展开。',
    ],
    body: [
      '[Lattice 2022-4](works/lattice-2022-4) had the main room to itself. By afternoon its reflection had coloured the ceiling.',
      '[《格 2022-4》](works/lattice-2022-4)独占主厅。到了下午，连天花板都被它映黄了。',
    ],
  },
  {
    title: ['Near and Far', '远近'],
    category: 'group',
    dates: ['2022-05-21', '2022-08-28'],
    venue: 'granary',
    curator: 'ines',
    summary: ['Works that become something else as one walks towards them.', '走近之后就变成另一样东西的作品。'],
    body: [
      'The forty-metre loft was left empty but for its end walls, and distances were chalked on the floor.',
      '四十米长的阁楼里，只有两端的墙上挂画，地板上用粉笔标着距离。',
    ],
  },
  {
    title: ['Indoors', '室内'],
    category: 'solo',
    dates: ['2021-04-10', '2021-07-04'],
    venue: 'riverside',
    curator: 'shen',
    works: ['lattice-2020-2', 'lattice-2020-4'],
    summary: ['The paintings of a year in which the artist went nowhere.', '哪里也没有去的那一年所画的画。'],
    body: [
      'They were hung in the order of their making, with gaps in proportion to the days between them.',
      '作品按完成的先后悬挂，画与画的间距，对应着相隔的天数。',
    ],
  },
  {
    title: ['', '纸上见'],
    category: 'group',
    dates: ['2020-09-19', '2020-11-01'],
    venue: 'eastbank',
    shows: 'paper',
    summary: ['', '二十位艺术家把作品装进信封，寄给一座图书馆。'],
    body: ['', '所有展品均以平信寄达，折痕与邮戳一并展出。展期内，读者可凭借书证把其中一件带到座位上细看。'],
  },
  {
    title: ['Open Window', '开窗'],
    category: 'solo',
    dates: ['2020-05-01'],
    venue: 'saltHouse',
    summary: [
      'One painting at a time in the gallery’s street window, with no closing date set.',
      '画廊临街的橱窗里，每次只挂一幅画，不设闭幕日期。',
    ],
    body: [
      'The door stayed locked and the light stayed on. The painting was changed whenever a neighbour asked.',
      '门一直锁着，灯一直亮着。只要有街坊开口，就换一幅。',
    ],
  },
];
