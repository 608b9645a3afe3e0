import type { ExhibitionRecord } from '../shapes.ts';

export const EARLY: ExhibitionRecord[] = [
  {
    title: ['Signal', '信号'],
    category: 'solo',
    dates: ['2008-11-01', '2008-12-21'],
    venue: 'harbour',
    curator: 'luo',
    works: ['lattice-2008-1'],
    summary: [
      'Paintings from a year of working late, within sight of the channel lights.',
      '那一年常常画到深夜，窗外就是航道的灯。',
    ],
    body: [
      'The colours of [Lattice 2008-1](works/lattice-2008-1) came from a supplier of paint for buoys.',
      '[《格 2008-1》](works/lattice-2008-1)的颜料，来自一家做浮标漆的厂。',
    ],
  },
  {
    title: ['Slow Work', '慢工'],
    category: 'group',
    dates: ['2007-09-15', '2007-12-02'],
    venue: 'pump',
    curator: 'marit',
    summary: [
      'Nothing in this exhibition took less than two months to make.',
      '这个展览里，没有一件作品的制作时间少于两个月。',
    ],
    body: [
      'Tickets were valid for three visits, and the curator asked that all three be used.',
      '一张票可入场三次，策展人恳请观众把三次都用完。',
    ],
  },
  {
    title: ['Steel and Linen', '钢与麻'],
    category: 'solo',
    dates: ['2006-10-14', '2006-12-10'],
    venue: 'saltHouse',
    works: ['tide-gauge', 'datum', 'lattice-2006-1'],
    summary: ['The first sculptures meet the paintings that they came from.', '最早的雕塑，与孕育它们的绘画见面。'],
    body: [
      'The welders from the boatyard installed the exhibition, and are named on its poster.',
      '布展由船厂的焊工完成，他们的名字都印在海报上。',
    ],
  },
  {
    title: ['Return Ticket', '回程票'],
    category: 'solo',
    dates: ['2005-09-29', '2005-10-30'],
    venue: 'reed',
    works: ['ferry-wall'],
    summary: ['A homecoming, to mark the completion of Ferry Wall.', '为《渡口墙》落成而办的一次还乡展。'],
    body: [
      'Five former members of the survey team came to the opening and checked the grid with a tape.',
      '测量队的五位老同事来参加开幕式，还掏出卷尺验了验格子。',
    ],
  },
  {
    title: ['Pattern Recognition', '认出图案'],
    category: 'group',
    dates: ['2004-05-15', '2004-08-08'],
    venue: 'granary',
    curator: 'gu',
    summary: [
      'Ornament and abstraction in East Asia, and the doubtful border between them.',
      '东亚的装饰与抽象，以及两者之间那条可疑的边界。',
    ],
    body: [
      'The paintings shared a room with window lattices and patchwork wrapping cloths. The artist said that it was good company.',
      '这些画与窗棂、拼布包袱同处一室。艺术家说，这些邻居很好。',
    ],
  },
  {
    title: ['Soundings', '测深'],
    category: 'solo',
    dates: ['2003-03-08', '2003-05-04'],
    venue: 'ropewalk',
    curator: 'tom',
    summary: ['The artist’s first solo exhibition outside Asia.', '艺术家在亚洲以外的首次个展。'],
    body: [
      'The canvases travelled rolled, by sea, and were stretched in the gallery three days before it opened.',
      '画布卷起来走海运，开幕前三天才在展厅里绷上框。',
    ],
  },
  {
    title: ['The Net Store', '网仓'],
    category: 'solo',
    dates: ['2001-10-20', '2001-11-18'],
    venue: 'riverside',
    curator: 'shen',
    summary: ['The first paintings from a new and much larger studio.', '搬进宽敞得多的新工作室之后的第一批画。'],
    body: [
      'For the first time the artist had been able to step back more than three metres from a canvas.',
      '艺术家头一回能退到三米以外看自己的画。',
    ],
  },
  {
    title: ['Year Zero', '零年'],
    category: 'group',
    dates: ['2000-01-08', '2000-03-05'],
    venue: 'depot',
    curator: 'qiu',
    summary: [
      'Thirty painters were asked for the last thing that they had finished in the old century.',
      '三十位画家，各自拿出上个世纪完成的最后一件作品。',
    ],
    body: [
      'Many had made something for the occasion. The artist sent what happened to be dry.',
      '不少人特意为此创作，艺术家送去的则是恰好已经干了的。',
    ],
  },
  {
    title: ['Red Shift', '红移'],
    category: 'solo',
    dates: ['1998-04-11', '1998-05-24'],
    venue: 'banyan',
    curator: 'gu',
    works: ['lattice-1997-2'],
    summary: [
      'The first acrylic paintings, and the first red that the artist thought worth keeping.',
      '最早的一批丙烯画，以及艺术家认为值得留下的第一种红。',
    ],
    body: [
      'Acrylic dries in minutes, so layers that had once waited a fortnight could follow on the same day.',
      '丙烯几分钟就干，从前要等半个月的下一层，如今当天就能接着画。',
    ],
  },
  {
    title: ['Eight from the Delta', '三角洲八人展'],
    category: 'group',
    dates: ['1996-09-07', '1996-10-20'],
    venue: 'weberhof',
    curator: 'marit',
    summary: [
      'Eight painters from the lower Yangtze, in their first showing in Europe.',
      '长江下游八位画家首次在欧洲亮相。',
    ],
    body: [
      'The artist could not travel, and sent hanging instructions drawn as a tide table.',
      '艺术家未能成行，寄去的布展说明画得像一张潮汐表。',
    ],
  },
  {
    title: ['Squared Paper', '方格纸'],
    category: 'solo',
    dates: ['1995-03-18', '1995-04-09'],
    venue: 'saltHouse',
    shows: 'paper',
    summary: [
      'Early drawings, pinned to the wall of a newly opened gallery.',
      '早期纸上作品，用图钉钉在一家新开画廊的墙上。',
    ],
    body: [
      'One sheet was sold, to the printer of the invitation, in settlement of his bill.',
      '只卖出一张，买主是印请柬的师傅，抵了印费。',
    ],
  },
  {
    title: ['Accounts', '账目'],
    category: 'solo',
    dates: ['1993-11-06', '1993-11-28'],
    venue: 'riverside',
    curator: 'shen',
    works: ['lattice-1993-2'],
    summary: [
      'The first solo exhibition in Shanghai, in what was then a customs shed.',
      '在上海的首次个展，场地当时还是海关的货棚。',
    ],
    body: [
      'It began a conversation with the critic Shen Yanqiao that has not yet ended.',
      '艺术家与评论家沈砚桥的交谈由此开始，至今没有结束。',
    ],
  },
  {
    title: ['Apartment Exhibition', '公寓展'],
    category: 'group',
    dates: ['1991-07-01'],
    cleared: true,
    venue: 'flat',
    summary: [
      'Four friends, two rooms and a balcony. Nobody remembers the dates.',
      '四个朋友，两间屋，一个阳台。谁也记不清日期了。',
    ],
    body: [
      'No invitation survives. The studio would be glad to hear from anyone who was there.',
      '请柬已无存。如果您当时在场，欢迎与工作室联系。',
    ],
  },
  {
    title: ['Spare-Time Painters', '职工业余画展'],
    category: 'group',
    dates: ['1989-10-01', '1989-10-15'],
    venue: 'reed',
    works: ['lattice-1988-1'],
    summary: [
      'The first public showing of a Lattice, among landscapes by dock workers.',
      '《格》第一次公开露面，夹在码头工人画的风景中间。',
    ],
    body: [
      'The organisers listed [Lattice 1988-1](works/lattice-1988-1) under textile design.',
      '主办方把[《格 1988-1》](works/lattice-1988-1)归在了“花布设计”一类。',
    ],
  },
];
