import type { TextRecord } from '../shapes.ts';

export const HOW_TO_LOOK_AT_A_NET: TextRecord = {
  title: ['How to Look at a Net', '怎样看一张网'],
  initial: 'z',
  category: 'essay',
  day: '2003-02-14',
  author: 'tom',
  classic: true,
  works: ['lattice-1993-2', 'lattice-1997-2', 'lattice-2002-1'],
  related: ['exhibition/soundings'],
  summary: ['Practical advice for a first visit, in four distances.', '给初次观看者的实用建议，分四种距离。'],
  body: [
    `The average visitor to our gallery spends eleven seconds in front of a painting. We know because a student once stood behind a pillar with a stopwatch.[^1] Eleven seconds is ample for finding out what a Lattice is: it is a lot of little crosses. Many people, having established this, feel that they have been told a short joke and look round for the next one, which is also a lot of little crosses. They are out in the street again in five minutes, and I have some sympathy.
What follows is for anyone willing to try a second time. It requires no knowledge of China or of abstract art. It does require about ten metres of clear floor, since these pictures are looked at mainly with the feet.
## From the door
Begin as far away as the room allows. From here there are no crosses at all. There is a rectangle of a colour that you will find hard to name, because it is not on the canvas: it is being mixed in your eye from four or five others. Within it there is some kind of large, slow event. It may be a set of bands, or a diamond, or a swell like the one that a boat leaves behind it.
Try to find the edge of that shape. You will not be able to, and it is worth noticing how unusual that is. Nearly everything in a picture, even an abstract one, has an outline that somebody drew. This has none. It is a matter of more and fewer, like a shoal or a shower of rain, and it was made by a person standing too close to see it.
![[Lattice 1993-2](works/lattice-1993-2), oil on canvas](works/lattice-1993-2)
## From the middle of the room
Now walk forward slowly, and stop when the surface begins to fizz. For most people and most of the paintings this happens at about four metres. It is the distance at which the eye can just separate the marks but cannot hold them apart, so that it keeps changing its mind. Upright crosses join hands and become a grid. Then the slanting ones take over and the whole thing turns into a trellis. Stars appear where the two coincide, and go out when you look straight at them.
None of this is an optical trick in the fairground sense. It is simply what seeing is like when it is not given an object to settle on. Ordinarily the eye does its sorting so fast that we receive only the result: chair, dog, bus. Here the sorting never finishes, and for once one can watch it going on. Stay for at least a minute. If you feel slightly seasick, you are in the right place.
> My mother could see a hole in a net from the other side of the yard. She did not look for it. She looked at the whole net, and waited to feel uncomfortable.
If you have come with a friend, compare notes at this point. You will find that you are not standing in the same place, and that neither of you can be persuaded to move. Children generally stop much nearer, and people who have left their glasses at home report the best results of all. The painting has a different front door for everyone, and it does not mind which is used.
## At arm’s length
Go on until you are standing where the artist stood. The large shape has gone and so has the fizz, and you are left with something unexpectedly homely. The lines are not straight. They start fat and end thin. Here is a bristle, stuck in the paint since 1993. You can see where the brush was loaded, and count the crosses until it ran dry, and see it loaded again; it is like hearing a singer breathe.
Pick one cell and work out the order in which its layers were put down. It is not difficult, and it has an odd effect, for you will find that you have been reconstructing several particular mornings in somebody’s life. Then look at the cell next door, where the same things happened, and differently. A canvas contains a few thousand of these small histories.[^2] You are not expected to read them all, any more than you are expected to meet everyone in a city. It is enough to have grasped that they are all inhabited.
![Three paintings, from 1988, 1997 and 2002](works/lattice-1988-1 works/lattice-1997-2 works/lattice-2002-1)
This is also the moment to compare one picture with another. From the door they may have seemed like the same thing in different colours. From here the grey canvas of 1988 is stiff and anxious, the work of someone afraid of being caught out, while the red one of 1997 is almost reckless. Nobody could confuse them, any more than two pages of handwriting. The newest, painted in a studio large enough to step back in, has the ease of a person who has at last seen the whole of what they were doing and has decided to go on with it.
Please do not touch, although you will want to. The attendants have noticed that people stand here with their hands behind their backs, one holding the other.
## Walking away
The last distance is the one that most people miss. Go backwards, if the room is not crowded, keeping your eye on the cell that you chose. There will be a step at which you lose it. Take that step forward and back a few times. On one side there are separate acts, each with its own small character; on the other there is a pattern, to which they all contribute and of which none of them knows anything. You cannot have both at once. Everyone tries.
I have come to think that this step is the real subject of the work. We are all familiar with it, for we live on one side of it and read about the other in the newspapers. Our days feel particular, and add up to statistics. The paintings do not complain about this, nor do they celebrate it. They only arrange matters so that one can cross the line at will, on a wooden floor, and find that both views are true.
A net, the artist once told me, is mostly holes, and it is the holes that are made to measure.[^3] The string is only there to keep them in order. I pass this on in case it helps. If it does not, there is a bench in the second room, and you are welcome to sit on it for longer than eleven seconds.
## Notes
[^1]: The survey was made in 1999. The longest visit recorded was by a man waiting for the rain to stop.
[^2]: The artist has never counted them, and asks not to be told.
[^3]: Letter to the author, November 2002, reprinted in [Soundings](publication/soundings).`,
    `来我们画廊的观众，在一幅画前平均停留十一秒。我们之所以知道，是因为有个学生曾经拿着秒表躲在柱子后面。[^1]要弄清《格》是什么，十一秒绰绰有余：是许多小十字。不少人确认了这一点，觉得像听完一个很短的笑话，便转头去找下一个，而下一个也是许多小十字。五分钟后他们已经回到街上。对此，我多少是同情的。
下面的话，写给愿意再试一次的人。它不需要任何关于中国或抽象艺术的知识，只需要大约十米空地，因为这些画主要是用脚来看的。
## 站在门口
先退到房间所允许的最远处。从这里看，一个十字也没有。只有一个长方形，颜色很难叫出名字，因为它并不在画布上，而是由四五种别的颜色在你眼睛里调出来的。其中正发生着某件庞大而缓慢的事：也许是几道条带，也许是一个菱形，也许是船驶过之后留下的那种涌浪。
试着找一找这个形状的边。你是找不到的，而这一点很不寻常，值得留意。画里的东西，哪怕是抽象画，几乎总有一条由人画出的轮廓。这个却没有。它只是多一些和少一些的区别，像鱼群，像阵雨；而造出它的那个人，当时站得太近，根本看不见它。
![[《格 1993-2》](works/lattice-1993-2)，布面油画](works/lattice-1993-2)
## 站在屋子中间
现在慢慢往前走，等画面开始“冒泡”就停下。对多数人、多数画来说，这大约发生在四米处。在这个距离上，眼睛刚好能分辨出一个个记号，却又没法把它们稳稳地分开，于是不停地改主意。正十字拉起手来，成了方格；接着斜十字占了上风，整幅画又变成一架篱笆。两者重合的地方冒出星星，你一正眼去看，它就灭了。
这并不是游乐场里那种视觉把戏。当观看找不到一个可以落脚的对象时，它本来就是这个样子。平日里眼睛分拣得太快，我们只收到结果：椅子，狗，公共汽车。在这里，分拣永远完不了，我们总算有机会看着它进行。请至少待上一分钟。如果觉得有点晕船，那就站对地方了。
> 我母亲隔着一个院子就能看出网上有洞。她不去找。她看着整张网，等自己觉得不舒服。
如果您是和朋友一起来的，不妨在这时候交换一下意见。你们会发现彼此站的并不是同一个地方，而且谁也说服不了谁挪一挪。孩子们通常停得近得多；把眼镜忘在家里的人，据说效果最好。这幅画给每个人都留了一扇不同的门，至于从哪一扇进来，它并不在意。
## 一臂之遥
继续往前，直到站在艺术家当初站的位置。大的形状不见了，泡也不冒了，眼前的东西出乎意料地家常。线并不直，起笔粗，收笔细。这儿有一根笔毛，从1993年起就粘在颜料里。你看得出笔在哪里蘸了颜料，可以数着十字看它渐渐变干，再看它重新蘸满，就像听见歌手换气。
挑一个格子，推算一下各层落笔的先后。这不难，效果却很奇妙：你会发现，自己正在复原某个人生命中几个具体的早晨。然后看看隔壁那一格，同样的事在那里也发生过，却是另一个样子。一幅画里有几千段这样的小历史。[^2]没有人要求你把它们读完，正如没有人要求你认识一座城里的每个人。只要明白每一格里都住着人，就够了。
![三幅画，分别作于1988年、1997年和2002年](works/lattice-1988-1 works/lattice-1997-2 works/lattice-2002-1)
这也是拿一幅画同另一幅比较的时候。在门口，它们或许像是同一样东西换了几种颜色。到了这里，1988年那幅灰的拘谨而紧张，出自一个生怕被人挑出错的人；1997年那幅红的，则几乎是不管不顾。谁也不会把它们弄混，就像不会弄混两页笔迹。最新的那一幅，画于一间终于退得开身的工作室，透着一种从容：一个人总算看见了自己所做之事的全貌，并且决定继续做下去。
请不要触摸，尽管您一定会想摸。展厅的工作人员注意到，人们站在这里的时候，总是把两只手背在身后，用一只紧紧抓住另一只。
## 走开的时候
最后一种距离，多数人都错过了。如果屋里不挤，请倒着走，眼睛盯住刚才选的那一格。总有那么一步，你会把它跟丢。就在这一步上，前后多走几回。这一边是一个个单独的动作，各有各的小脾气；那一边是一个图案，每个动作都为它出了力，却都对它一无所知。两样你不可能同时看到。人人都会试一试。
我渐渐觉得，这一步才是作品真正的主题。我们对它都不陌生：我们生活在它的这一边，又从报纸上读到另一边。每个日子过起来都是独一份的，加在一起却成了统计数字。这些画对此既不抱怨，也不歌颂。它们只是把事情安排好，让人可以在一片木地板上随意跨过那条界线，并且发现，两边看到的都是真的。
艺术家有一次告诉我，网的大部分是洞，讲究尺寸的也是洞。[^3]线只是用来让洞排好队的。我把这话转告各位，但愿有用。如果没用，第二间展厅里有一条长凳，欢迎您在那里坐上不止十一秒。
## 注释
[^1]: 调查做于1999年。停留时间最长的，是一位等雨停的先生。
[^2]: 艺术家从未数过，也请别人不要告知。
[^3]: 2002年11月致笔者的信，收入[《测深》](publication/soundings)。`,
  ],
};
