import type { TextRecord } from '../shapes.ts';

export const INTERVIEWS: TextRecord[] = [
  {
    title: ['One Colour a Day', '一天一种颜色'],
    initial: 'y',
    category: 'interview',
    day: '2024-03-08',
    author: 'gu',
    works: ['lattice-2023-1'],
    summary: ['A conversation about routine, held over the washing of brushes.', '洗笔时的一次谈话，关于日常。'],
    body: [
      `? Why only one colour a day?
Because then I have only one thing to be wrong about. With two, I would spend the day comparing them.
? And if you know by nine o’clock that it is wrong?
I carry on. At nine it is wrong against yesterday’s colour, but it has not yet met tomorrow’s. The yellow in [Lattice 2023-1](works/lattice-2023-1) was a disaster for most of a week.
? What do you think about while you work?
Lunch, often. People are disappointed by that. But if I think about the painting I start to improve it, and that is the end.`,
      `? 为什么一天只用一种颜色？
这样一天就只会错一件事。要是用两种，我整天都会忙着比较。
? 如果九点钟就知道调错了呢？
接着画。九点钟的时候，它只是跟昨天的颜色不合，可它还没见过明天的。[《格 2023-1》](works/lattice-2023-1)里的黄，差不多有一个星期都惨不忍睹。
? 画的时候想些什么？
常常是想午饭。别人听了都很失望。可我一想画，就会动手去改进它，那就完了。`,
    ],
  },
  {
    title: ['What the Weather Does', '天气的那一份'],
    initial: 't',
    category: 'interview',
    day: '2019-11-02',
    author: 'marit',
    works: ['sea-wall'],
    related: ['exhibition/below-sea-level'],
    summary: [
      'On a scaffold in Rotterdam, about making something that will wear away.',
      '在鹿特丹的脚手架上，谈一件注定要磨灭的作品。',
    ],
    body: [
      `? You have asked that the wall never be repainted.
A chart is out of date on the day it is printed. We never thought of that as sad. The river had moved, that was all.
? So the wall is a kind of instrument?
In twenty years you will be able to read from it where the rain comes from. I could not have painted that.
? Will you come back to look?
If my knees allow. Otherwise somebody can send me a photograph of what is missing.`,
      `? 你要求这面墙永不重漆。
航道图印出来的那天就过时了。我们从来不觉得这有什么伤感，不过是河挪了地方。
? 那么这面墙算是一种仪器？
二十年后，你能从它上面读出雨是从哪边来的。这个我画不出来。
? 你会回来看吗？
膝盖允许的话。不然就请人把少掉的部分拍张照片寄给我。`,
    ],
  },
  {
    title: ['Knife and Brush', '刀与笔'],
    initial: 'd',
    category: 'interview',
    day: '2017-05-20',
    author: 'luo',
    works: ['lattice-2016-4'],
    related: ['exhibition/cut'],
    summary: [
      'Why, after twenty-seven years of adding, the artist began to take away.',
      '做了二十七年加法之后，艺术家为什么开始做减法。',
    ],
    body: [
      `? How did the cutting begin?
I was scraping off a drip, and went too deep, and there was a colour from three weeks before. It was like meeting someone I had been at school with.
? Is a cut cross the same sign as a painted one?
It has the same shape and the opposite tense. The brush says now. The knife says earlier.
? Why birch?
It has almost no opinion. Oak would want to join in.`,
      `? 刻是怎么开始的？
我在刮一滴流下来的颜料，刮深了，露出三个星期前的颜色。就像碰见了一个老同学。
? 刻出来的十字和画出来的，是同一个记号吗？
形状一样，时态相反。笔说的是现在，刀说的是先前。
? 为什么用桦木？
它几乎没有主见。换了橡木，就要来插嘴了。`,
    ],
  },
  {
    title: ['I Am Not Patient', '我没有耐心'],
    initial: 'w',
    category: 'interview',
    day: '2011-12-01',
    author: 'qiu',
    related: ['exhibition/full-measure'],
    summary: ['The artist objects to a compliment.', '艺术家对一句恭维提出异议。'],
    body: [
      `? Everyone admires your patience.
Patience is for waiting. I am not waiting for anything. A cross takes two seconds, and then it is finished and I have succeeded. I succeed several hundred times before lunch.
? But a painting takes months.
That is the painting’s problem.
? Have you never wanted to paint something else?
Every spring. I buy a flower, and look at it, and the next day there is a bit of that colour in the crosses, and the feeling passes.`,
      `? 大家都佩服你的耐心。
等待才需要耐心，我又不等什么。一个十字两秒钟，画完了，我就成功了。午饭之前我要成功好几百次。
? 可是一幅画要画几个月。
那是画的事。
? 从来没想过画点别的？
每年春天都想。我就买一枝花，看一看，第二天十字里多了一点那个颜色，这念头也就过去了。`,
    ],
  },
  {
    title: ['Building with Boatmen', '跟船匠一起干活'],
    initial: 'g',
    category: 'interview',
    day: '2006-10-21',
    author: 'gu',
    works: ['datum', 'tide-gauge'],
    summary: ['On the first sculptures, and learning to let other hands in.', '谈最初的雕塑，以及如何学着让别人插手。'],
    body: [
      `? What did the welders make of your drawings?
They asked which way was up, and where the load went. No critic had ever asked me either.
? And where does it go?
Through the diagonals. On canvas I had treated the two crosses as equals. In steel the upright one just stands there and the slanting one does all the work. I have painted it with more respect since.`,
      `? 焊工们怎么看你的图纸？
他们问哪头朝上，力往哪里走。这两个问题，评论家一个也没问过。
? 力往哪里走？
走斜线。在画布上，我一直把两种十字平等看待。到了钢上，正的只是站着，活儿全是斜的在干。从那以后，我画它的时候恭敬多了。`,
    ],
  },
  {
    title: ['The First Cross', '第一个十字'],
    initial: 'd',
    category: 'interview',
    day: '1995-04-02',
    author: 'shen',
    works: ['lattice-1988-1'],
    summary: [
      'The earliest recorded interview, about a night on a survey boat.',
      '现存最早的一次访谈，谈测量船上的一个夜晚。',
    ],
    body: [
      `? Do you remember the first one that was not a measurement?
We were fogbound. I had spilled tea on a chart, so it was no use, and I went on plotting past the edge of the survey. Up the bank, across the fields.
? What did you feel?
That I would be told off.
? And were you?
The team leader looked at it for a long time. He said, “It’s very deep there.”`,
      `? 还记得第一个不是测点的十字吗？
那天起雾，船走不了。我把茶泼在一张图上，图废了，我就顺着测区的边继续往外标。标上了岸，标过了田。
? 当时什么感觉？
觉得要挨骂。
? 挨了吗？
队长看了很久，说：“那边水很深啊。”`,
    ],
  },
  {
    title: ['Questions from Class Four', '四年级的提问'],
    initial: 's',
    category: 'interview',
    day: '2014-09-10',
    author: 'pupils',
    works: ['playground-sum'],
    summary: ['The artist is examined by the co-authors of a wall.', '一面墙的合作者们考问艺术家。'],
    body: [
      `? When the teacher puts a cross it means wrong. Is your painting all wrong?
Half of it. The other half is adding up.
? Can you draw a horse?
No. I tried once and it looked like a table.
? How do you know when to stop?
How do you know when you have had enough to eat?
? My mum tells me.
Then you are luckier than I am.`,
      `? 老师打叉就是错了。你的画全是错的吗？
一半是。另一半是加法。
? 你会画马吗？
不会。试过一次，像张桌子。
? 你怎么知道什么时候该停？
你怎么知道自己吃饱了？
? 我妈会告诉我。
那你比我运气好。`,
    ],
  },
];
