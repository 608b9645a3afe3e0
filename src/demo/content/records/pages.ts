import type { Palette } from '../../studio.ts';
import type { Words } from '../entry.ts';
import { BIOGRAPHY_PATH } from '../uploads.ts';

export const BIOGRAPHY: Words = [
  `Cross Studio is the workplace and archive of an artist who has spent four decades with two marks: the upright cross and the diagonal one. Repeated by hand and laid over one another, they make paintings, drawings, sculptures and walls that depict nothing and are never twice the same.
## Beginnings
The artist was born in 1964 into a family of net menders on the Yangtze estuary and did not go to art school. Six years as a draughtsman in a river survey team were spent plotting soundings, each one a small cross on a sheet of squared paper. In 1986 the artist filled a spoiled chart with crosses that measured nothing. [Lattice 1988-1](works/lattice-1988-1), the first painting, followed two years later.
## The work
Every painting since has been called Lattice and given a year and a number. Oil gave way to acrylic in 1996, and since 2015 some paintings have been made on birch panels and cut into with a knife. Sculpture began in 2003 and work for public places in 2005, with [Ferry Wall](works/ferry-wall).
> I used to put a cross wherever we had found the bottom. Now I put one wherever I have been.
## Exhibitions
The work was first shown in a ferry town’s cultural hall and has since travelled across Asia, Europe and North America. [Forty Years of Crossing](exhibition/forty-years-of-crossing) is the fullest survey so far.
## The studio
Since 2001 the artist has worked in [a former net store in Shanghai](post/inside-the-studio). A team of four looks after the archive, loans and publications, and welcomes questions from curators and researchers at studio@example.org.
[Download the biography (PDF)](uploads/${BIOGRAPHY_PATH})`,
  `十字工作室是一位艺术家的工作场所，也是其档案所在。四十年来，艺术家只用两种记号：正的十字和斜的十字。它们经徒手重复、层层叠加，成为绘画、纸上作品、雕塑和墙面；不描绘任何东西，也从不雷同。
## 起点
艺术家1964年生于长江口一户补网人家，没有上过美术学院。在河道测量队做绘图员的六年里，每天的工作是把测得的水深标到方格纸上，一个测点，一个小十字。1986年，艺术家在一张作废的图纸上画满了不标示任何东西的十字。两年后，有了第一幅画[《格 1988-1》](works/lattice-1988-1)。
## 创作
此后的每一幅画都叫《格》，只以年份和序号区分。1996年，丙烯取代了油彩；2015年起，一部分作品画在桦木板上，并以刀刻线。雕塑始于2003年，公共作品则始于2005年的[《渡口墙》](works/ferry-wall)。
> 从前，哪里探到了底，我就在哪里画一个十字。现在，我到过哪里，就在哪里画一个。
## 展览
这些作品最初在一个渡口小镇的文化馆里露面，后来陆续在亚洲、欧洲和北美展出。[“交错四十年”](exhibition/forty-years-of-crossing)是迄今最完整的一次回顾。
## 工作室
2001年起，艺术家在[上海一座旧渔网仓库](post/inside-the-studio)里工作。四人团队负责档案、借展与出版事务，欢迎策展人和研究者来信：studio@example.org。
[下载艺术家简历（PDF）](uploads/${BIOGRAPHY_PATH})`,
];

export const STUDIO_VISIT: Words = [
  `The building was put up to keep fishing nets dry, and it is still good at keeping things dry. It has a brick floor, a row of north windows and, in the roof beams, several hundred iron hooks that nobody has had the heart to take out.
## Morning
Work starts at half past seven with the mixing of one colour, enough for the day. The artist paints standing up, alone, and without music. Assistants stretch linen and prepare panels, but none of them has ever painted a cross on a canvas.
![[Lattice 2026-5](works/lattice-2026-5), the most recent painting to leave the north wall](works/lattice-2026-5)
## Afternoon
When the light goes flat, the painting is turned to the wall and the daybook is written up: date, weather, colour, rows completed. There are now sixty-one of these books, and the dates on this website come from them.
Then the brushes are washed. It takes twenty minutes, and it is the best time to ask a question.`,
  `这座房子当初是为了让渔网保持干燥而盖的，如今依然很干燥。地上铺着砖，北面一排窗，屋梁上还留着几百只铁钩，谁也舍不得拆。
## 上午
七点半开工，先调一种颜色，够一天用。艺术家站着画，独自一人，不放音乐。助手们绷画布、做底板，但谁也没有在画布上画过一个十字。
![[《格 2026-5》](works/lattice-2026-5)，最近一幅从北墙上取下的画](works/lattice-2026-5)
## 下午
光线一变平，画就转过去面墙，接着写日志：日期、天气、颜色、画了几行。这样的本子已有六十一册，本网站上的日期都出自其中。
然后是洗笔。洗笔要二十分钟，有问题，这时候问最合适。`,
];

export const PRODUCTS: { title: Words; day: string; palette: Palette; summary: Words; body: Words }[] = [
  {
    title: ['Estuary Silk Scarf', '河口丝巾'],
    day: '2025-10-10',
    palette: 'midnight',
    summary: [
      'Silk twill, printed one layer at a time, in the order of the painting.',
      '斜纹真丝，依照作画的顺序逐层套印。',
    ],
    body: [
      'Drawn from [Lattice 2023-1](works/lattice-2023-1) and printed by a family workshop in Huzhou. Hand-rolled hem, 90 × 90 cm.',
      '图案取自[《格 2023-1》](works/lattice-2023-1)，由湖州一间家庭作坊印制。手工卷边，90 × 90 厘米。',
    ],
  },
  {
    title: ['Cobalt Tableware', '青花餐具'],
    day: '2024-04-18',
    palette: 'porcelain',
    summary: ['Porcelain for every day, painted under the glaze.', '釉下手绘的日用瓷。'],
    body: [
      'The painters at Seventh Kiln were given the rule of [Lattice 2015-2](works/lattice-2015-2) but not its picture, so no two pieces match.',
      '第七窑的画工只拿到[《格 2015-2》](works/lattice-2015-2)的规则，没有见过原画，因此没有两件是一样的。',
    ],
  },
  {
    title: ['The Daybook', '日志本'],
    day: '2022-11-03',
    palette: 'saffron',
    summary: [
      'The squared notebook that the studio has used since 1988, made again.',
      '工作室自1988年沿用至今的方格本，重新生产。',
    ],
    body: [
      'When the survey stationer closed, the studio bought its ruling machine. 192 pages, sewn to lie flat.',
      '供应测量用纸的文具厂关门时，工作室买下了那台划线机。192页，锁线装订，可完全摊平。',
    ],
  },
  {
    title: ['Mudflat Blanket', '滩涂毛毯'],
    day: '2020-12-01',
    palette: 'earth',
    summary: ['Double-woven wool in the ochres of low tide.', '双层羊毛织物，用的是退潮时的赭色。'],
    body: [
      'A loom makes upright crosses without being asked. The diagonal ones took the weavers a year. 140 × 200 cm.',
      '正十字，织机自己就会织；斜十字，织工们琢磨了一年。140 × 200 厘米。',
    ],
  },
  {
    title: ['New Year Paper', '新年笺纸'],
    day: '2019-01-15',
    palette: 'vermilion',
    summary: ['Red wrapping papers and envelopes, printed from woodblocks.', '木版水印的红色包装纸与封套。'],
    body: [
      'First made as presents for the studio’s neighbours. Proceeds pay for drawing materials at Salt Lane Primary School.',
      '起初只是送给工作室邻居的年礼。销售所得用于为盐巷小学添置画材。',
    ],
  },
];
