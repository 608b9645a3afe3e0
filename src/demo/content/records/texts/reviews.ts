import type { TextRecord } from '../shapes.ts';

export const REVIEWS: TextRecord[] = [
  {
    title: ['Errors Excepted', '差错在所难免'],
    initial: 'c',
    category: 'review',
    day: '2026-04-05',
    author: 'luo',
    works: ['lattice-2025-4'],
    related: ['exhibition/order-and-accident'],
    summary: [
      'At North Depot, an exhibition that tells you where to find its faults.',
      '北栈的这个展览，主动告诉你毛病出在哪里。',
    ],
    body: [
      `It is a risk to hand the visitor a list of mistakes. For the first two rooms of [Order and Accident](exhibition/order-and-accident) I did nothing but hunt for them, and saw no paintings at all.
Then I lost the list, and things improved. A miscounted row turns out to be visible from twenty metres, not as an error but as a slight change of pressure, like a door opened elsewhere in a house. The curator is right that these accidents matter. He might have trusted us to feel them.`,
      `把一份差错清单交到观众手里，是要冒风险的。在[“秩序与偶然”](exhibition/order-and-accident)的头两个展厅，我光顾着找错，一幅画也没看见。
后来清单丢了，情形便好起来。数错的一行，原来隔着二十米就能看出来；它不像错误，倒像气压的一点变化，仿佛屋子别处有人开了一扇门。策展人说这些意外很重要，这没有错，只是他本可以相信我们自己感觉得到。`,
    ],
  },
  {
    title: ['Heavy Weather', '风雨中的分量'],
    initial: 'f',
    category: 'review',
    day: '2025-07-19',
    author: 'qiu',
    works: ['plumb', 'windbreak'],
    related: ['exhibition/standing-weight'],
    summary: ['The sculptures are at their best when it rains.', '这些雕塑在雨里最好看。'],
    body: [
      `I had thought of the sculptures as a painter’s holiday, and in dry weather some of them still look it. They are handsome and a little too sure of themselves.
But I was caught in the courtyard by a storm. Water gathered at every joint and fell from one to the next, and for ten minutes [Windbreak](works/windbreak) had what the paintings have: a great many small events, none of them in charge.`,
      `我一向把这些雕塑看作画家的假期，晴天里，有几件也确实如此：漂亮，只是太有把握了些。
可那天我在院子里遇上了暴雨。水在每个接点上聚起，又一级级滴落。有那么十分钟，[《风障》](works/windbreak)拥有了那些画所拥有的东西：许许多多细小的事件，谁也不做主。`,
    ],
  },
  {
    title: ['Learning to See in the Dark', '学着在暗处看'],
    initial: 'x',
    category: 'review',
    day: '2023-09-21',
    author: 'ines',
    works: ['lattice-2023-1'],
    related: ['exhibition/the-grid-at-night'],
    summary: ['In Hong Kong, colour arrives late and in a fixed order.', '在香港，颜色姗姗来迟，而且先后有序。'],
    body: [
      `For several minutes there is nothing on the walls. Then the yellows report, then the teals, and only after a quarter of an hour the deep blues, which have been there all along.
It is the reverse of the order in which they were painted, so that to stand before [Lattice 2023-1](works/lattice-2023-1) is to travel back to its first morning. I have seldom known a lighting scheme to amount to an argument. This one does.`,
      `头几分钟，墙上什么也没有。随后黄色来报到，接着是青色；一刻钟之后，才轮到其实一直都在的深蓝。
这恰好与作画的次序相反，于是站在[《格 2023-1》](works/lattice-2023-1)前，就等于一路退回它的第一个早晨。灯光设计能成为一种论点，我很少见到，这次算一个。`,
    ],
  },
  {
    title: ['A Room with One Painting', '只有一幅画的房间'],
    initial: 'z',
    category: 'review',
    day: '2022-12-10',
    author: 'gu',
    works: ['lattice-2022-4'],
    related: ['exhibition/yellow-mostly'],
    summary: ['A small exhibition in Ningbo is enough for a winter.', '宁波的一个小展览，足够过一个冬天。'],
    body: [
      `Salt House has no heating, and the attendant has moved her chair into the room with the yellow painting. She says that it is warmer there. I checked, and it is not, and I stayed for an hour.
Yellow is the hardest ground for this artist, since it will not lie down behind the marks. The solution is to stop asking it to. The crosses act as a blind does at a south window: they make the light bearable, and prove how much of it there is.`,
      `盐仓没有暖气，看展厅的阿姨把椅子搬进了挂黄画的那间屋，说那里暖和些。我量过，并没有；可我还是待了一个小时。
对这位艺术家来说，黄是最难对付的底色，因为它不肯伏在笔画后面。解决的办法是不再强求。那些十字好比南窗上的竹帘：既让光变得可以承受，又证明了光有多足。`,
    ],
  },
  {
    title: ['Odd Years, Even Years', '单年，双年'],
    initial: 'd',
    category: 'review',
    day: '2018-10-14',
    author: 'tom',
    related: ['exhibition/thirty-years-two-marks'],
    summary: [
      'Two people chose this retrospective, and they do not agree.',
      '这个回顾展由两个人挑选，而他们意见不一。',
    ],
    body: [
      `The curator likes the paintings in which something is achieved. The artist likes those in which something has begun to go wrong that will be useful later. Hung alternately, they give the exhibition a limp, and the limp is what keeps it moving.
Anyone who believes that this career has been one long evenness should look at the middle nineties, where for three years running it very nearly falls apart.`,
      `策展人喜欢有所成就的画，艺术家喜欢的，则是某处开始不对劲、日后却派上了用场的画。两者交替悬挂，展览便有点跛；也正因为跛，它才一直往前走。
谁要是以为这段生涯始终四平八稳，该去看看九十年代中期：连着三年，它都险些散架。`,
    ],
  },
  {
    title: ['Too Much of a Good Thing', '好东西太多'],
    initial: 'h',
    category: 'review',
    day: '2012-01-08',
    author: 'luo',
    related: ['exhibition/full-measure'],
    summary: ['A dissenting view of an exhibition without gaps.', '对一个不留空隙的展览的异议。'],
    body: [
      `Each of these canvases implies that it could go on for ever. It does not follow that it should. Butted together along a railway shed, they turn from paintings into a material, and one begins to wonder about the price per metre.
The failure is instructive. I had not known how much of the work is done by the edge, where the artist, who could have continued, stops.`,
      `这里的每一幅画都暗示自己可以无限延续下去，但这不等于它就应该延续。一幅顶着一幅排满货棚，绘画便成了材料，让人不禁想问多少钱一米。
这次失败很有教益。我原先不知道，画的边缘起着那么大的作用：在那里，艺术家本可以继续，却停下了。`,
    ],
  },
  {
    title: ['Buoy Paint', '浮标漆'],
    initial: 'f',
    category: 'review',
    day: '2008-11-23',
    author: 'qiu',
    works: ['lattice-2008-1'],
    related: ['exhibition/signal'],
    summary: ['A quiet painter raises the voice.', '一位安静的画家提高了嗓门。'],
    body: [
      `Admirers of the grey years are upset, and one can see why. These colours were formulated to be noticed from a mile off by a tired man in a wheelhouse.
Yet the paintings do not shout. A thousand warnings, all equally urgent, cancel out, and what remains is oddly like calm. It is the most accurate picture I know of a port at night.`,
      `喜爱灰色时期的人很不高兴，这可以理解。这些颜色当初调配出来，是为了让驾驶舱里一个疲惫的人隔着一海里也能看见。
然而这些画并不喧哗。一千个同样紧急的警告彼此抵消，剩下的竟近乎平静。据我所知，这是对夜间港口最准确的描绘。`,
    ],
  },
  {
    title: ['Knitting, They Said', ''],
    category: 'review',
    day: '2003-03-22',
    author: 'marit',
    related: ['exhibition/soundings'],
    summary: ['Glasgow recognises something in a painter from another shipyard town.', ''],
    body: [
      `Two women beside me at the opening were working out how one would knit it. They meant no disrespect, and they saw more than the rest of us: where the repeat falls, where a stitch is dropped, where the maker got bored and invented something.
This city knows what skilled, repetitive work looks like, and what it costs. The visitors’ book is full of remarks about the artist’s back.`,
      '',
    ],
  },
  {
    title: ['Notes on a Customs Shed', '货棚观画记'],
    initial: 'h',
    category: 'review',
    day: '1993-11-20',
    author: 'gu',
    works: ['lattice-1993-2'],
    related: ['exhibition/accounts'],
    summary: ['The first review that the artist received.', '艺术家得到的第一篇评论。'],
    body: [
      `This year everybody is painting faces, large ones, mostly laughing. In a shed by the river a former draughtsman is showing canvases with nothing on them but small crosses.
I cannot say what they mean, and the painter, who was sweeping the floor, could not either. But on the way home I noticed the wire in the windows of the tram, the tiles, the weave of my own sleeve. It has been three days and it has not worn off.`,
      `今年人人都在画脸，很大的脸，多半在笑。江边一座货棚里，一位从前的绘图员展出了一批画，上面除了小十字什么也没有。
我说不出它们是什么意思，正在扫地的画家也说不出。可是回家的路上，我注意到了电车窗玻璃里的铁丝、地上的砖、自己袖子的织纹。三天了，这股劲儿还没过去。`,
    ],
  },
];
