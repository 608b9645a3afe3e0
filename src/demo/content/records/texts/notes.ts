import type { TextRecord } from '../shapes.ts';

export const NOTES: TextRecord[] = [
  {
    title: ['Rules of the Studio', '工作室守则'],
    initial: 'g',
    category: 'essay',
    day: '2021-01-04',
    author: 'artist',
    summary: ['Seven rules, copied from the inside of the door.', '七条守则，抄自门背后。'],
    body: [
      `- Mix enough.
- Begin at the corner, not at the good part.
- Do not step back before noon.
- A mistake is a fact. Leave it.
- If it is going well, do not speed up.
- Stop in the middle of a row, so that tomorrow has somewhere to start.
- Wash the brushes.
There used to be an eighth, but it was painted over and we have managed without it.`,
      `- 颜料要调够。
- 从角上画起，不要从好看的地方画起。
- 中午以前不要退后看。
- 错误是事实，留着。
- 顺手的时候，不要加快。
- 停在一行的中间，好让明天有地方开始。
- 洗笔。
原先还有第八条，后来被颜料盖住了，没有它倒也过得去。`,
    ],
  },
  {
    title: ['Paper Travels Light', '纸的轻装'],
    initial: 'z',
    category: 'essay',
    day: '2024-10-01',
    author: 'ines',
    works: ['field-note-2018', 'field-note-2024'],
    related: ['publication/field-notes'],
    summary: [
      'The Field Notes are the nearest that the artist comes to a diary.',
      '《手记》是艺术家最接近日记的东西。',
    ],
    body: [
      `A canvas is worked on for so long that its moods average out. A sheet of paper is done in a sitting, and keeps the mood it was given. One can tell the drawing made on a train from the one made in a hospital corridor, although both contain only crosses.
The artist fills dozens each year and keeps about one. Asked how it is chosen, the artist says that it is the one in which the day can still be recognised.`,
      `一幅布面画要画很久，种种情绪最后都平均掉了。一张纸却是坐下来一次画完的，当时是什么心情，留下的就是什么。火车上画的和医院走廊里画的，一眼就能分出来，尽管上面都只有十字。
艺术家每年要画几十张，大约只留一张。问怎么挑，回答是：还认得出那一天的那张。`,
    ],
  },
  {
    title: ['Cobalt Lessons', '青料课'],
    initial: 'q',
    category: 'essay',
    day: '2016-03-28',
    author: 'artist',
    works: ['lattice-2015-2'],
    related: ['exhibition/blue-and-white'],
    summary: ['On painting with a colour that cannot be seen until it is fired.', '用一种烧过之后才看得见的颜色作画。'],
    body: [
      `Before firing, cobalt is the grey of a wet road. The painters at the kiln know what blue it will become by the weight of the brush. For the first month I was painting blind, and every opening of the kiln was like receiving a letter from someone who had misunderstood me.
When I came home I made [Lattice 2015-2](works/lattice-2015-2) with a single blue. I could see it perfectly well, and I missed not knowing.`,
      `入窑之前，青料是湿马路那样的灰色。窑上的师傅凭笔的轻重，就知道它会变成怎样的蓝。头一个月我等于在瞎画，每次开窑，都像收到一封误会了我的人写来的信。
回来以后，我只用一种蓝画了[《格 2015-2》](works/lattice-2015-2)。颜色看得清清楚楚，我却怀念起不知道的时候。`,
    ],
  },
  {
    title: ['Art for People in a Hurry', '给赶路人的艺术'],
    initial: 'g',
    category: 'essay',
    day: '2010-08-16',
    author: 'luo',
    works: ['interchange', 'ferry-wall'],
    related: ['publication/tile-by-tile'],
    summary: [
      'A wall that is seen for nine seconds, five hundred times a year.',
      '一面每次只被看九秒、一年却被看五百次的墙。',
    ],
    body: [
      `Nobody stops at [Interchange](works/interchange), and it would be dangerous to try. But nine seconds twice a day comes to more than an hour a year, which is longer than almost anyone gives to a masterpiece.
A picture with a subject would be used up in a week. This one has nothing to deliver, and so it can be taken in instalments. Regular passengers have favourite tiles, and are slightly ashamed to say so.`,
      `没有人会在[《换乘》](works/interchange)前停步，真要停下还挺危险。可是每天两次、每次九秒，一年下来就是一个多小时，几乎没有谁肯给一幅名作这么长的时间。
有题材的画，一个星期就看完了。这面墙没有什么要交代的，所以可以分期来看。常坐车的人各有偏爱的那块砖，只是不大好意思说。`,
    ],
  },
  {
    title: ['Under the Red', '红色底下'],
    initial: 'h',
    category: 'essay',
    day: '1998-04-01',
    author: 'gu',
    works: ['lattice-1997-2'],
    related: ['exhibition/red-shift'],
    summary: [
      'What happens when a colour with too many meanings is given a plain job.',
      '让一种含义太多的颜色去干一件平常的活，会怎么样。',
    ],
    body: [
      `No painter here can pick up red innocently. It is weddings, banners, seals and debts. The artist’s way of dealing with this is to say the word until it is only a sound.
After the first thousand crosses of [Lattice 1997-2](works/lattice-1997-2) the associations grow tired and go home. What is left is a warm, slightly orange substance that none of us had looked at for years.`,
      `在这里，没有哪个画家能若无其事地拿起红色。它是婚礼，是旗帜，是印章，也是赤字。艺术家的办法，是把这个字一直念下去，念到它只剩下声音。
[《格 1997-2》](works/lattice-1997-2)画过头一千个十字，那些联想便累了，各自回家。留下的是一种温暖的、略微偏橙的物质，我们都已多年没有正眼看过它。`,
    ],
  },
  {
    title: ['Statement', '自述'],
    initial: 'z',
    category: 'essay',
    day: '1989-09-20',
    author: 'artist',
    related: ['exhibition/spare-time-painters'],
    summary: ['Written on an entry form, in the space marked “Theme of the work”.', '写在报名表“作品主题”一栏里的话。'],
    body: [
      `This picture has no theme. It is made of one line across and one line down, and then the same thing leaning over. I have tried to make each one properly.
If there is not enough room it can be hung in the corridor.`,
      `这幅画没有主题。它是一横一竖，然后把同样的东西斜过来。每一个我都尽量画好了。
如果地方不够，可以挂在走廊里。`,
    ],
  },
  {
    title: ['', '说“格”'],
    initial: 's',
    category: 'essay',
    day: '2013-05-15',
    author: 'qiu',
    summary: ['', '一个字的几种意思，恰好都用得上。'],
    body: [
      '',
      `“格”是方格，是窗格，是习字本上不许出头的那个框；是规格、资格，也是人格、品格。它还是动词：格物，是凑到事物跟前去推究；格格不入，是彼此抵住，互不相让。
艺术家说当初取这个名字，只因为画的是格子。我相信这是实话。但一个字用了二十五年，别的意思总会陆续找上门来：先是规矩，再是较量，到最后，才看出是一个人的样子。`,
    ],
  },
  {
    title: ['Shadows Included', '连影子在内'],
    initial: 'l',
    category: 'essay',
    day: '2025-05-02',
    author: 'gu',
    works: ['plumb', 'cairn'],
    related: ['publication/standing-weight-sculpture'],
    summary: ['The sculptures borrow their last layer from the sun.', '雕塑的最后一层，是向太阳借来的。'],
    body: [
      `In the paintings each layer is shifted a little from the one below, and the artist decides by how much. In the sculptures the shift is left to the time of day. At noon the work and its shadow almost agree; by five they have moved a long way apart.
This is why the artist will not have them lit at night. A lamp, the artist says, only ever has one idea.`,
      `在画里，每一层都与下面一层错开一点，错多少由艺术家决定。在雕塑里，这件事交给了时辰。正午，作品和影子几乎重合；到下午五点，两者已经相去甚远。
所以艺术家不许夜里给它们打光，说是灯永远只有一个主意。`,
    ],
  },
];
