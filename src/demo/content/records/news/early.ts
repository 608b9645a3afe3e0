import type { NewsRecord } from '../shapes.ts';

export const EARLY: NewsRecord[] = [
  {
    title: ['The ferry is replaced by a bridge', '渡口停航，墙还在'],
    category: 'press',
    day: '2019-12-09',
    tags: ['architecture', 'collection'],
    source: 'https://estuary-post.example.org/city/last-ferry',
    works: ['ferry-wall'],
    summary: [
      'The last boat has left Reed Wharf, but its waiting hall is to be kept.',
      '芦埠的末班渡船已经开走，候船厅将予保留。',
    ],
    body: [
      'Nine hundred former passengers signed a letter on behalf of the wall. The hall will reopen as a tea room, with the same benches.',
      '九百位老乘客为这面墙联名写信。候船厅将改作茶室重新开放，长椅还是原来那些。',
    ],
  },
  {
    title: ['Twenty years of answers', '二十年的回答'],
    category: 'event',
    day: '2015-12-12',
    tags: ['books', 'talk'],
    related: ['publication/talking-while-the-paint-dries'],
    summary: [
      'At the launch of the collected interviews, the artist asks the questions.',
      '访谈集首发式上，改由艺术家来提问。',
    ],
    body: [
      'Four critics were asked why they keep doing the same thing year after year. None had a ready reply.',
      '四位评论家被问到为什么年复一年做同一件事，一时都答不上来。',
    ],
  },
  {
    title: ['Sea Wall is finished, for now', '《海塘》暂告完成'],
    category: 'announcement',
    day: '2019-10-20',
    tags: ['architecture'],
    works: ['sea-wall'],
    related: ['exhibition/below-sea-level'],
    summary: [
      'After seven weeks on a scaffold in Rotterdam, the artist hands the work over to the weather.',
      '在鹿特丹的脚手架上站了七周之后，艺术家把作品交给了天气。',
    ],
    body: [
      'The city’s engineers expect the lowest rows to last fifteen years and the highest sixty.',
      '市政工程师估计，最下面几行能留十五年，最上面的能留六十年。',
    ],
  },
  {
    title: ['Scales and crosses', '音阶与十字'],
    category: 'event',
    day: '2019-04-13',
    tags: ['talk'],
    related: ['exhibition/the-same-again'],
    summary: [
      'A morning of practice, in public, by a pianist and a painter.',
      '一位钢琴家和一位画家，当众练了一上午功。',
    ],
    body: [
      'Neither performed anything. The audience was free to come and go, and mostly stayed.',
      '两人都没有表演任何东西。观众可以随意进出，多数人留到了最后。',
    ],
  },
  {
    title: ['Thirty years in thirty paintings', '三十幅画里的三十年'],
    category: 'press',
    day: '2018-09-29',
    tags: ['retrospective'],
    source: 'https://basin-weekly.example.org/culture/two-marks',
    related: ['exhibition/thirty-years-two-marks'],
    summary: [
      'Basin Weekly walks through the Chengdu survey with a visitor born in 1988.',
      '《盆地周刊》请一位1988年出生的观众同看成都的回顾展。',
    ],
    body: [
      'At each painting she says what she was doing that year. The artist, told of this, called it the right way to see the show.',
      '每到一幅画前，她就说说那一年自己在做什么。艺术家听说后表示，这个展览就该这么看。',
    ],
  },
  {
    title: ['Seeking the early paintings', '征集早期作品线索'],
    category: 'announcement',
    day: '2018-01-10',
    tags: ['archive', 'collection'],
    works: ['lattice-1989-2', 'lattice-1991-1'],
    summary: [
      'Several canvases made before 1995 were given away, and the studio would like to know where they are.',
      '1995年以前的几幅画当年送了人，工作室希望知道它们的下落。',
    ],
    body: [
      'They are signed on the back with a year and a number. We do not want them returned, only photographed.',
      '画的背面写有年份和序号。我们无意索回，只想拍张照片。',
    ],
  },
  {
    title: ['A tour by touch', '用手看的导览'],
    category: 'event',
    day: '2017-07-08',
    tags: ['education'],
    works: ['lattice-2016-2'],
    related: ['exhibition/cut'],
    summary: [
      'Blind and partially sighted visitors read the incised panels with their fingers.',
      '视障观众用手指阅读刻线木板。',
    ],
    body: [
      'One of them found a row that had been cut on a different day. The daybook confirmed it.',
      '一位观众摸出有一行不是同一天刻的。一查日志，果然如此。',
    ],
  },
  {
    title: ['The painter among the potters', '画家到了窑上'],
    category: 'press',
    day: '2016-04-20',
    tags: ['colour'],
    source: ['Kiln Town Daily', '《窑乡日报》'],
    related: ['exhibition/blue-and-white'],
    summary: [
      'Local porcelain painters give their opinion of a visiting colleague.',
      '本地画瓷师傅评价一位外来的同行。',
    ],
    body: [
      'The general view is that the hand is steady, though slow, and that the artist might in time be trusted with a leaf.',
      '大家的看法是：手很稳，就是慢；再练些日子，可以让画叶子了。',
    ],
  },
  {
    title: ['A spring in Jingdezhen', '景德镇的春天'],
    category: 'announcement',
    day: '2015-03-02',
    tags: ['colour'],
    summary: [
      'The artist will be in residence at Seventh Kiln until the end of May.',
      '艺术家将在第七窑驻留至五月底。',
    ],
    body: [
      'It is the longest absence from the studio since 2001. Letters will be answered, but not quickly.',
      '这是2001年以来离开工作室最久的一次。来信都会回复，只是快不了。',
    ],
  },
  {
    title: ['Two hundred assistants, aged six to twelve', '两百名助手，六到十二岁'],
    category: 'event',
    day: '2014-09-01',
    tags: ['education', 'architecture'],
    works: ['playground-sum'],
    summary: [
      'The pupils of Salt Lane Primary School start the term with a wall of their own.',
      '盐巷小学的孩子们，开学就有了一面自己的墙。',
    ],
    body: [
      'Each child painted as high as he or she could reach. The artist began where the tallest left off.',
      '每个孩子都画到自己够得着的高度，艺术家从个子最高的孩子停笔的地方接着画。',
    ],
  },
  {
    title: ['Survey charts found', '旧测量图重见天日'],
    category: 'announcement',
    day: '2012-03-19',
    tags: ['archive'],
    related: ['exhibition/maps-without-places'],
    summary: [
      'Forty charts in the artist’s hand have turned up in a river authority’s basement.',
      '一处河道管理站的地下室里，发现了四十张艺术家手绘的测量图。',
    ],
    body: [
      'One has the spoiled sheet of 1986 folded inside it. They will be shown in Vancouver in September.',
      '其中一张里面，还夹着1986年那张作废的图纸。这批图将于九月在温哥华展出。',
    ],
  },
  {
    title: ['Commuters meet a wall', '上班路上多了一面墙'],
    category: 'press',
    day: '2010-05-04',
    tags: ['architecture'],
    source: ['The Estuary Post', '《河口邮报》'],
    works: ['interchange'],
    summary: [
      'A week after its unveiling, Interchange has become a place to arrange to meet.',
      '揭幕才一周，《换乘》已经成了人们约见的地点。',
    ],
    body: ['Station staff report that it is known as “the jumper”.', '据车站工作人员说，大家都管它叫“那件毛衣”。'],
  },
  {
    title: ['A painting from Signal enters a museum', '“信号”展作品入藏'],
    category: 'announcement',
    day: '2009-02-12',
    tags: ['collection', 'colour'],
    works: ['lattice-2008-1'],
    related: ['exhibition/signal'],
    summary: ['Mist Terrace Museum has acquired Lattice 2008-1.', '雾台美术馆收藏了《格 2008-1》。'],
    body: [
      'To spare its fluorescent colours, the painting will be shown for three months in each year and rest for nine.',
      '为保护荧光色，这幅画每年展出三个月，休息九个月。',
    ],
  },
  {
    title: ['Three visits on one ticket', '一张票，看三回'],
    category: 'event',
    day: '2007-09-16',
    tags: ['talk'],
    related: ['exhibition/slow-work'],
    summary: [
      'The artist gives the same talk on three Sundays in Rotterdam.',
      '艺术家连续三个周日在鹿特丹讲同一个题目。',
    ],
    body: ['Those who attend all three are asked to report the differences.', '三场都到的听众，请告诉我们有什么不同。'],
  },
  {
    title: ['A wall for the ferry', '给渡口的一面墙'],
    category: 'announcement',
    day: '2005-09-30',
    tags: ['architecture'],
    works: ['ferry-wall'],
    related: ['exhibition/return-ticket'],
    summary: ['The artist’s first public work has been unveiled at Reed Wharf.', '艺术家的第一件公共作品在芦埠揭幕。'],
    body: [
      'The fee, at the artist’s request, was a pass for the ferry, valid for life.',
      '应艺术家的要求，酬劳是一张终身有效的渡船通票。',
    ],
  },
  {
    title: ['The studio has moved', '工作室迁址'],
    category: 'announcement',
    day: '2001-04-02',
    tags: ['archive'],
    related: ['exhibition/the-net-store'],
    summary: [
      'After thirteen years in one room, the artist has taken a net store by the river.',
      '在一间小屋里画了十三年之后，艺术家租下了江边的一座渔网仓库。',
    ],
    body: [
      'There is no bell yet. Visitors should knock on the second door, hard.',
      '门铃还没装。来访请敲第二扇门，用力些。',
    ],
  },
];
