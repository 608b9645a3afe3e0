import type { TextRecord } from '../shapes.ts';

export const DEPTH_OF_A_FLAT_THING: TextRecord = {
  title: ['The Depth of a Flat Thing', '平面的深度'],
  slug: 'the-depth-of-a-flat-thing',
  initial: 'p',
  category: 'essay',
  day: '2026-06-12',
  author: 'shen',
  works: ['lattice-2022-4', 'lattice-1988-1', 'lattice-1997-2'],
  related: ['literature/the-first-cross'],
  summary: [
    'How a surveyor’s mark became a life’s work, and what it still measures.',
    '一个测量记号如何成为一生的工作，它如今又在测量什么。',
  ],
  body: [
    `Before it was anything else, the cross was a place where somebody had touched the bottom of a river. A man in the bow of a boat swung a lead weight on a line and called out a number. A second man fixed the boat’s position against two marks on the shore. In the cabin a third person, the youngest, found that position on a sheet of squared paper and drew two short strokes through it. Then the boat moved on ten metres and they did it again.
For six years the artist was that third person. I have known this for as long as I have known the paintings, and for most of that time I treated it as a pleasant anecdote, the sort of thing that one puts in the first paragraph and then leaves behind. I now think that it is very nearly the whole story.
## A mark that means here
Most signs stand for something absent. The surveyor’s cross is unusual in that it stands only for its own position. It is drawn with two lines, not as a dot, because a dot has a size and a crossing has none: however blunt the pencil, the point where the strokes meet is exact. It says that at this place, on this day, someone paid attention.
One such mark tells you almost nothing. But put down four thousand and a shape rises out of them that no one in the boat has seen or will ever see, the long shoulder of a sandbank under brown water. Nobody draws that shape. It is what the marks have in common.
![[Lattice 1988-1](works/lattice-1988-1), oil on canvas](works/lattice-1988-1)
The first painting is this procedure with the river taken away. It is grey because grey was the paint to be had from the boatyard, and it took most of a winter.[^1] Those who saw it at the time thought it either a textile design or a joke about modern art. Yet it already does what all the later ones do. You come close to find out how it is made, and learn everything in a moment; you step back, and there is something in it that you were not shown.
> I never drew the sandbank. I would not have known how. I drew the places where we had been, and the sandbank came by itself.
## Layers
An estuary has to be surveyed again every year, because it moves. The new sheet is laid over the old on a glass table with a lamp beneath, and since the boat never stops in quite the same places, the two sets of crosses do not coincide. The difference between them is the news.
Anyone who has stood in front of a Lattice will recognise that glass table. There are four or five surveys in each painting, every one complete in itself and slightly out of step with the rest. The upright crosses of one week are seen through the slanting crosses of the next. This is the source of the curious depth of the work, which has nothing to do with perspective. What lies behind is not further away. It is earlier.
While the artist painted in oil, each layer needed a fortnight to dry, and the early canvases have the gravity of things decided slowly. The change to acrylic in 1996 is usually described as the discovery of colour, and it is true that [Lattice 1997-2](works/lattice-1997-2) is about as red as an object can be. But the real discovery was speed of reply. One layer could now answer another while the question was still fresh, and the paintings became conversations.
![[Lattice 1997-2](works/lattice-1997-2), acrylic on linen](works/lattice-1997-2)
The birch panels of the last ten years add one more turn. Here the artist lays down several colours, covers them, and cuts back through with a knife, so that the newest mark is also a view of the oldest paint. Surveyors did something like it. The lead weight had a hollow in its base, which was packed with tallow, and it came up with a little of the river bed stuck to it: grey mud, or sand, or broken shell. The depth told you how far away the bottom was. The tallow told you what it was made of.
## What is being measured
If these are surveys, what are they surveys of? The tempting answer is the self, and the daybooks lend it some support. One can find the week of a father’s death, and go to the canvas, and see that the strokes in those rows are pressed a little harder.[^2] But one can also find weeks of toothache and of great happiness that left no trace whatever. As an instrument for recording feelings, the method is poor, and I think that it was chosen partly for that reason.
What it records very well is the difference between an intention and an act. The intention is the same every time: two strokes, equal, crossing in the middle. The act is never the same. The brush is fuller or emptier, the arm is higher or lower, a barge goes by. Each cross is a sounding of that small gap, and when thousands are laid side by side the gap turns out to have a shape, with shallows and channels, like anything else that is looked into carefully enough.
This may be why the paintings, for all their rules, never feel like demonstrations. A demonstration knows its result in advance. These are made by someone who really does not know what is down there, who has only a slow and reliable way of finding out, and who would think it dishonest to fill in a single figure from memory.
## High water
The recent paintings are the freest. In [Lattice 2022-4](works/lattice-2022-4) whole regions of a layer are simply left out, so that the yellow ground comes up through the net like a bank at low tide. The young draughtsman would have been dismissed for such gaps. The painter has earned them: after so many years of saying here, and here, and here, a silence is just as precise.
![[Lattice 2022-4](works/lattice-2022-4), acrylic on incised birch](works/lattice-2022-4)
I asked recently whether the work was getting anywhere. It is a rude question, but we are old friends. The artist thought about it, and said that on the boat nobody had ever supposed that they would finish the river.[^3] You went out, you found how things stood that day, you wrote it down as accurately as you could. It was useful to other people that you had done so. And in the spring you began again from the same end.
## Notes
[^1]: Daybook 1. The paint was a primer for hulls, mixed with artists’ white.
[^2]: Daybook 23. The entry gives only the weather and the number of rows.
[^3]: In conversation with the author, February 2026. Compare [The First Cross](literature/the-first-cross), recorded thirty-one years earlier.`,
    `在成为别的任何东西之前，十字首先是一个地点：有人在那里触到过河底。船头的人抡起系着铅锤的绳子，报出一个数；第二个人对着岸上的两个标志，定下船的位置；舱里的第三个人年纪最小，在方格纸上找到那个位置，画下短短的两笔。然后船向前挪十米，再来一遍。
有六年时间，艺术家就是那第三个人。我认识这些画有多久，知道这件事就有多久。过去我一直把它当作一则有趣的掌故，写在文章的第一段，随后便丢开不管。如今我却觉得，它差不多就是故事的全部。
## 一个表示“这里”的记号
大多数符号都代表某种不在场的东西。测量员的十字却很特别，它只代表自己所在的位置。之所以画两条线而不是点一个点，是因为点有大小，交叉处却没有：铅笔再钝，两笔相交的那一点也是准确的。它说的是：某一天，在这个地方，有人留心过。
单独一个记号几乎说明不了什么。可是标上四千个，就会有一个形状从中浮起，那是浑水底下一道沙洲长长的脊背，船上的人谁也没有见过，今后也不会见到。这个形状不是谁画出来的，它是所有记号的共同之处。
![[《格 1988-1》](works/lattice-1988-1)，布面油画](works/lattice-1988-1)
第一幅画，就是这套工序去掉了河。它是灰色的，因为船厂里只弄得到灰漆；它花去了大半个冬天。[^1]当时见过的人，要么以为是花布设计，要么以为是在拿现代艺术开玩笑。然而后来的画所做的事，它已经都做了：你凑近去看它是怎么画的，一眼就全明白了；退后几步，里面却多出一样并没有人指给你看的东西。
> 我从来没画过沙洲，也不知道该怎么画。我画的是我们到过的地方，沙洲是自己出来的。
## 层
河口每年都要重测，因为它在移动。新图叠在旧图上，铺在底下点着灯的玻璃台面上。船不可能两次停在完全相同的地方，两套十字也就不会重合。它们之间的那点出入，便是这一年的新闻。
凡是在《格》面前站过的人，都认得那张玻璃台。每幅画里都有四五次测量，各自完整，又彼此略微错开。这个星期的正十字，要透过下个星期的斜十字才看得见。作品那种奇特的深度正是由此而来，它与透视毫无关系：在后面的东西并不是更远，而是更早。
用油彩的那些年，每一层都要晾上半个月，早期的画因此带着深思熟虑的分量。1996年改用丙烯，通常被说成是“发现了色彩”，[《格 1997-2》](works/lattice-1997-2)也的确红到了一件东西所能红的极限。但真正的发现是应答的速度。问题还热着，下一层就能接上话，绘画从此变成了交谈。
![[《格 1997-2》](works/lattice-1997-2)，亚麻布面丙烯](works/lattice-1997-2)
近十年的桦木板作品又多转了一道弯。艺术家先铺上几层颜色，把它们盖住，再用刀刻回去，于是最新的一笔，同时也是望向最旧那层颜料的一扇窗。测量员也做过类似的事。铅锤的底部有一个凹坑，里面填着牛油，提上来的时候会粘着一点河床：灰色的淤泥，细沙，或者碎贝壳。水深告诉你河底有多远，牛油则告诉你，河底是什么做的。
## 测的是什么
如果这些画是测量，那么测的是什么？最诱人的答案是“自我”，日志也多少支持这种说法。你可以查到父亲去世的那个星期，再走到画前，看出那几行的笔画按得重了一些。[^2]可是你也能查到牙疼的星期、极其快乐的星期，它们什么痕迹也没留下。作为记录情感的仪器，这套方法相当差劲；我想，当初选中它，多少也正是为了这一点。
它真正擅长记录的，是意图与行动之间的差别。意图每次都一样：两笔，等长，在正中相交。行动却没有一次相同：笔上的颜料或多或少，手臂或高或低，窗外驶过一条驳船。每个十字都是对这道细小缝隙的一次探测。成千上万个并排放在一起，缝隙便显出了形状，有浅滩，也有深槽。任何东西，只要看得足够仔细，都是如此。
这些画规矩那么多，看上去却从不像在演示什么，原因大概就在这里。演示是事先知道结果的。而画这些画的人，是真的不知道水下有什么，手里只有一个缓慢而可靠的办法去把它弄清楚，并且认为，哪怕只凭记忆填上一个数字，也是不诚实的。
## 高潮位
近年的画最为自由。在[《格 2022-4》](works/lattice-2022-4)里，一层之中有整片整片的区域干脆空着，黄色的底子从网眼间露出来，像退潮时的沙洲。当年的小绘图员要是留下这样的空白，是要被开除的。画家却挣得了这个资格：说了这么多年“这里、这里、这里”之后，沉默也同样精确。
![[《格 2022-4》](works/lattice-2022-4)，桦木板上丙烯、刻线](works/lattice-2022-4)
前不久我问，这件事究竟有没有进展。这话问得无礼，好在我们是老朋友。艺术家想了想，说当年在船上，从来没有人以为能把河测完。[^3]你出船，弄清那一天的情形，尽可能准确地记下来。你这样做了，对别人是有用的。到了春天，再从同一头开始。
## 注释
[^1]: 日志第1册。所用颜料为船壳底漆，掺有油画白。
[^2]: 日志第23册。当天只记了天气和行数。
[^3]: 2026年2月与笔者的谈话。可参看三十一年前的访谈[《第一个十字》](literature/the-first-cross)。`,
  ],
};
