import type { NewsRecord } from '../shapes.ts';

export const SINCE_2020: NewsRecord[] = [
  {
    title: ['A film of one row', '一部只拍了一行的影片'],
    category: 'announcement',
    day: '2023-12-05',
    tags: ['film'],
    summary: [
      'Eleven minutes, one take, from the left edge of a canvas to the right.',
      '十一分钟，一个镜头，从画布的左边到右边。',
    ],
    body: [
      '<figure class="wp-block-embed is-type-video"><div class="wp-block-embed__wrapper"><iframe title="One Row" width="640" height="360" src="https://player.vimeo.com/video/000000002" allowfullscreen></iframe></div></figure>\nThe sound is that of the brush, and at one point a barge.',
      '<figure class="wp-block-embed is-type-video"><div class="wp-block-embed__wrapper"><iframe title="一行" width="640" height="360" src="https://player.bilibili.com/player.html?bvid=BV1Demo00003" allowfullscreen></iframe></div></figure>\n片中只有笔的声音，中途驶过一条驳船。',
    ],
  },
  {
    title: ['Queues at midnight', '午夜的长队'],
    category: 'press',
    day: '2023-10-16',
    tags: ['colour'],
    source: ['Kowloon Night Edition', '《九龙夜刊》'],
    works: ['lattice-2008-1'],
    related: ['exhibition/the-grid-at-night'],
    summary: [
      'An exhibition that opens at dusk has found an audience among people coming off late shifts.',
      '一个黄昏才开门的展览，在下晚班的人中间找到了观众。',
    ],
    body: [
      'Harbour Rooms has added an hour on Fridays at the request of the staff of a nearby hospital.',
      '应附近一家医院员工的请求，泊岸空间每周五延长开放一小时。',
    ],
  },
  {
    title: ['How many crosses? We have a winner', '到底有多少个十字？答案揭晓'],
    category: 'event',
    day: '2023-06-19',
    tags: ['education'],
    related: ['exhibition/counting-by-hand'],
    summary: ['More than four thousand visitors in Chengdu made a guess.', '成都有四千多位观众参加了竞猜。'],
    body: [
      'The winner, a bus conductor, said that she had imagined the painting as a crowd and asked herself how many would get on.',
      '获胜者是一位公交售票员。她说自己把画想成一群人，再估一估能上来多少。',
    ],
  },
  {
    title: ['An honour from the hydrographers', '来自测绘同行的荣誉'],
    category: 'announcement',
    day: '2023-02-21',
    tags: ['archive'],
    summary: [
      'The Estuary Surveyors’ Club has made the artist an honorary member.',
      '河口测量员联谊会授予艺术家荣誉会员称号。',
    ],
    body: [
      'The citation praises “a long series of consistent observations”.',
      '证书上的评语是：“长期观测，数据连续。”',
    ],
  },
  {
    title: ['The studio buys a ruling machine', '工作室买下一台划线机'],
    category: 'announcement',
    day: '2022-11-03',
    tags: ['books', 'drawing'],
    summary: [
      'The maker of our squared notebooks has closed, so we shall make them ourselves.',
      '一直供应方格本的厂子关门了，我们只好自己来做。',
    ],
    body: [
      'The machine dates from 1958 and came with its operator. [The Daybook](biz/the-daybook) is now available to everyone.',
      '机器是1958年的，操作它的师傅也一起来了。[日志本](biz/the-daybook)现已对外发售。',
    ],
  },
  {
    title: ['Cleaning a painting, one cell at a time', '一格一格地清洗一幅画'],
    category: 'press',
    day: '2022-07-12',
    tags: ['collection'],
    source: 'https://conservators-bench.example.org/notes/lattice',
    works: ['lattice-1993-2'],
    summary: [
      'A conservator describes five months with Lattice 1993-2.',
      '一位修复师讲述与《格 1993-2》相处的五个月。',
    ],
    body: [
      'It was, she writes, the first job on which she always knew exactly where she had got to.',
      '她写道，做了这么多年修复，头一回随时都清楚自己做到了哪里。',
    ],
  },
  {
    title: ['Lecture: what a grid is for', '讲座：格子有什么用'],
    category: 'event',
    day: '2022-05-22',
    tags: ['talk'],
    related: ['exhibition/near-and-far'],
    summary: ['The artist speaks to architecture students in Seoul.', '艺术家在首尔为建筑系学生演讲。'],
    body: [
      'The lecture had one slide, a blank sheet of squared paper, and was followed by an hour and a half of questions.',
      '整场讲座只有一张幻灯片，是一页空白的方格纸；随后的提问持续了一个半小时。',
    ],
  },
  {
    title: ['Mooring arrives by barge', '《系泊》由驳船运抵'],
    category: 'announcement',
    day: '2021-09-30',
    tags: ['architecture'],
    works: ['mooring'],
    summary: [
      'The new sculpture was too wide for the lane, and came by the river instead.',
      '新雕塑太宽，进不了弄堂，只好走水路。',
    ],
    body: [
      'It will stand on the studio’s pier for the winter, where it can be seen from the ferry.',
      '今冬它将立在工作室的码头上，从渡船上就能望见。',
    ],
  },
  {
    title: ['A gift of drawings', '一批纸上作品的捐赠'],
    category: 'announcement',
    day: '2021-06-08',
    tags: ['collection', 'drawing'],
    works: ['field-note-1990', 'field-note-2000', 'field-note-2010'],
    summary: [
      'Three Field Notes, made ten years apart, go to the Eastbank Library.',
      '三件各相隔十年的《手记》入藏东岸图书馆。',
    ],
    body: [
      'The one condition is that any reader may ask to see them, without giving a reason.',
      '捐赠只有一个条件：任何读者都可以申请调阅，不必说明理由。',
    ],
  },
  {
    title: ['A year at home, reviewed', '居家一年，众人评说'],
    category: 'press',
    day: '2021-04-24',
    tags: ['colour'],
    source: ['The Estuary Post', '《河口邮报》'],
    related: ['exhibition/indoors'],
    summary: [
      'The paper asks whether anything changed for a painter who never went out anyway.',
      '一位本来就不出门的画家，这一年有什么不同？该报提出了这个问题。',
    ],
    body: [
      'Its answer is that the strokes became slightly longer, as if reaching for their neighbours.',
      '它的回答是：笔画变长了一点，像是想够着旁边那一笔。',
    ],
  },
  {
    title: ['Squared paper, free to print', '方格纸，免费打印'],
    category: 'event',
    day: '2020-03-16',
    tags: ['education', 'drawing'],
    summary: [
      'The studio invites anyone kept at home to fill a sheet and post it to us.',
      '工作室邀请所有待在家里的人画满一张纸，寄给我们。',
    ],
    body: [
      'Any pen will do. Every sheet will be kept in the archive, and every sender will get a reply.',
      '什么笔都行。每一张都会存入档案，每一位寄信人都会收到回信。',
    ],
  },
  {
    title: ['A painting in the window', '橱窗里的一幅画'],
    category: 'announcement',
    day: '2020-05-02',
    tags: ['colour'],
    related: ['exhibition/open-window'],
    summary: ['Salt House is closed, but its window is not.', '盐仓画廊闭馆了，橱窗没有。'],
    body: [
      'The best view is from the bus stop opposite, after about six in the evening.',
      '傍晚六点以后，从马路对面的公交站看过去最好。',
    ],
  },
];
