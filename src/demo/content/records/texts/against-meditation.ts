import type { TextRecord } from '../shapes.ts';

export const AGAINST_MEDITATION: TextRecord = {
  title: ['Against the Word Meditation', '别再说“修行”'],
  initial: 'b',
  category: 'essay',
  day: '2018-08-20',
  author: 'marit',
  works: ['lattice-2008-1', 'lattice-2015-2', 'ferry-wall'],
  related: ['exhibition/thirty-years-two-marks', 'literature/i-am-not-patient'],
  summary: [
    'The paintings are usually praised as a spiritual exercise. They are better understood as a job.',
    '人们惯于把这些画赞为一种修行。把它们看作一份工作，也许更恰当。',
  ],
  body: [
    `I have in front of me forty-two reviews of the artist’s exhibitions in Europe and North America. The word meditation, or one of its relatives, appears in thirty-five. Monks are mentioned in eleven, and raked gravel in six.[^1] Two of the reviews are mine, and I am sorry to say that one of them has both the monks and the gravel.
It is meant kindly. Faced with a great deal of repetition from a Chinese studio, we reach for the most respectful explanation that we know. But the word has a way of ending the conversation. If the purpose of the work is to bring about a state in the person who makes it, then the canvas is only what is left over, and we are excused from looking at it very hard. I should like to propose a different word, which is the one that the artist uses: shift, as in the morning shift.
## Clocking on
I once spent a week in the studio, sitting on a paint tin. Work began at half past seven. There was no incense and no silence, since the building stands between a ferry pier and a yard where they cut up old boats. The artist wore a canvas apron with a ruler in the pocket, complained about the price of linen, and stopped at ten for tea with the punctuality of someone who has belonged to a work unit.
Nor did I see any sign of an emptied mind. What I saw was closer to the state of a good driver in heavy traffic, relaxed and continuously deciding. Should this cell be filled or skipped? Is the paint thickening? Has the last row drifted, and if so should the next one follow it or hold the line? There are perhaps three such questions to a cross, and none can be answered by rule, because the rule is what raised them.
> People ask if I forget myself. If I forgot myself I would fall off the stool.
On the Wednesday something went wrong. A batch of green had been mixed too thin, and by mid-morning it was plain that it was sinking into the layer beneath. A sage would presumably have accepted this. The artist swore, telephoned the supplier, swore again, and spent the lunch hour walking up and down the pier. In the afternoon the same thin green was continued to the bottom of the canvas, since half a layer of it would have been worse than a whole one. By Friday it had become the best thing in the picture, and the artist was still annoyed.
## The company it keeps
Once we stop looking for the monastery, other relations come into view. The artist’s mother mended nets, at so much a metre. An aunt tended twelve looms in a cotton mill. The artist’s own first trade was the plotting of soundings, and it was paid by the sheet. All three did the same small thing many thousands of times a day, with an exactness on which other people’s living depended, and nobody ever suggested that they were seeking enlightenment.
![[Ferry Wall](works/ferry-wall), in the waiting hall at Reed Wharf](works/ferry-wall)
These are the people who have understood the work most quickly. When [Ferry Wall](works/ferry-wall) was unveiled, the passengers did not ask what it meant. They asked how long it had taken and how many had been on the job, and then they went up close to inspect the joints.[^2] It is the way in which one tradesman looks at the work of another, and it is a more demanding form of attention than reverence. Reverence does not notice when you have had a bad day.
There is a history in this, too. The years in which the artist has been making crosses by hand are those in which the delta became the workshop of the world, and millions of people went to spend their youth repeating one movement. Their labour is in everything we own, and it is designed to be invisible: a good product shows no trace of anyone. A Lattice is made of the same kind of time, but it keeps every second on the surface, where it can be counted.
## Not calm
The other trouble with the word is that it makes us expect the paintings to be peaceful, and so we fail to see that many are not. [Lattice 2008-1](works/lattice-2008-1) is painted in colours made for marking hazards. It buzzes; it is hard to find a place in it to rest; after a few minutes one’s eyes begin to invent movements that are not there. I have read a description of this picture as a pool of stillness, and can only suppose that the writer had decided beforehand.
![[Lattice 2008-1](works/lattice-2008-1) and [Lattice 2015-2](works/lattice-2015-2)](works/lattice-2008-1 works/lattice-2015-2)
Even the quiet ones are quiet in a particular way. [Lattice 2015-2](works/lattice-2015-2), all cobalt and white, was made after three months beside porcelain painters who turn out two hundred bowls a day. Its lightness is theirs. It comes from a wrist that has done the thing so often that it no longer needs to be careful, and this is a very different matter from serenity. It is closer to wit.
We would not make this mistake with a painter from Rotterdam. If one of ours drew grids for thirty years we should talk about systems, or obsession, or the Protestant conscience, and we should expect the pictures to differ in quality and argue about which were best. It is a courtesy that we owe to everyone: to suppose that they might be restless, ambitious or funny, and that some of their works are better than others.
## Knocking off
I do not want to replace one piety with another. The artist is not a factory hand, chooses the hours, owns the product and is these days well paid for it. The comparison has been put to the artist, who said that the chief difference was being allowed to keep the mistakes.[^3]
That seems to me exactly right, and more moving than anything about gravel. Here is repetitive work as it might be if it belonged to the person doing it: the same discipline, the same sore shoulder, the same modest pride in a straight row, but with every slip and recovery admitted to be part of the result. It is not an escape from the working day. It is a proposal about what the working day could be.
At four o’clock the light went, and the artist climbed down, wrote a line in the daybook and began to wash the brushes. I asked how it had gone. I was hoping, I suppose, for something I could quote. “Nineteen rows,” the artist said.
## Notes
[^1]: The cuttings are in the studio’s archive and cover the years 1996 to 2017.
[^2]: As recalled by the pier master in [Tile by Tile](publication/tile-by-tile).
[^3]: In conversation with the author. See also [I Am Not Patient](literature/i-am-not-patient).`,
    `我面前摆着四十二篇欧美报刊对艺术家展览的评论。“修行”“冥想”之类的词，出现在其中三十五篇里；十一篇提到了僧人，六篇提到了枯山水。[^1]有两篇是我写的，很惭愧，其中一篇既有僧人，又有枯山水。
这都是出于好意。面对一间中国工作室里如此大量的重复，我们顺手拿起了自己所知的最恭敬的解释。可是这个词很容易让谈话就此结束。如果作品的目的是让作者进入某种境界，那么画布不过是剩下的渣滓，我们也就不必认真去看了。我想换一个词，也就是艺术家自己用的那个：上班。
## 上工
我曾在工作室里待过一个星期，坐在一只颜料桶上。七点半开工。没有焚香，也谈不上寂静，因为房子一边是渡口，另一边是拆船厂。艺术家系着帆布围裙，兜里插一把尺，抱怨亚麻布又涨了价，十点整停下来喝茶，准时得一看就是在单位里待过的人。
我也没看出什么“放空”的迹象。我看到的，更像一位好司机行驶在拥挤的车流里：很松弛，又一刻不停地在做决定。这一格是画还是跳过？颜料是不是变稠了？上一行有没有走偏？如果偏了，下一行是跟过去，还是守住原位？每个十字大约要碰上三个这样的问题，没有一个能靠规则回答，因为问题正是规则惹出来的。
> 别人问我画画的时候是不是忘我。要是忘了我，我就从凳子上摔下来了。
星期三出了一点事。有一批绿色调得太稀，到上午九十点钟，已经明显看得出它正往下面一层里渗。换了得道的高人，想必会安然接受。艺术家却骂了一句，给供货商打电话，又骂了一句，整个午休都在码头上来回地走。下午，那种稀薄的绿还是一路画到了画布的最底下，因为只画半层，比画完一整层更糟。到了星期五，它成了整幅画里最好的部分，而艺术家的气还没有消。
## 它的亲戚
一旦不再去找寺院，别的亲戚就露面了。艺术家的母亲补渔网，按米计酬；一位姨妈在棉纺厂挡车，一个人看十二台织机；艺术家自己的第一份职业是标绘水深，按张算钱。三个人都是每天把同一件小事做上几千遍，而且必须准确，因为别人的生计全系于此。可那时从来没有谁说这是在求道。
![芦埠候船厅里的[《渡口墙》](works/ferry-wall)](works/ferry-wall)
最快看懂这些作品的，正是这样的人。[《渡口墙》](works/ferry-wall)揭幕时，乘客们没有问它是什么意思。他们问的是做了多久、用了几个人，然后凑上前去检查砖缝。[^2]这是一个手艺人看另一个手艺人的眼光，比崇敬要苛刻得多。你哪天状态不好，崇敬是看不出来的。
这里面也有一段历史。艺术家徒手画十字的这些年，正是三角洲变成世界工厂的年月，千百万人把青春用来重复同一个动作。我们拥有的每样东西里都有他们的劳动，而这种劳动被设计成看不见的：一件合格的产品，不该留下任何人的痕迹。《格》是用同一种时间做成的，它却把每一秒都留在表面上，让人数得出来。
## 并不平静
这个词还有一个毛病：它让我们预期这些画是安宁的，于是看不见其中许多根本不安宁。[《格 2008-1》](works/lattice-2008-1)用的是专门标示危险的颜色。它嗡嗡作响，让人找不到一处可以歇眼的地方；看上几分钟，眼睛就开始编造并不存在的运动。我读到过有人把这幅画形容为“一潭静水”，只能猜想，作者是事先就拿定了主意。
![[《格 2008-1》](works/lattice-2008-1)与[《格 2015-2》](works/lattice-2015-2)](works/lattice-2008-1 works/lattice-2015-2)
即便是安静的那些，也各有各的安静法。只有钴蓝与白的[《格 2015-2》](works/lattice-2015-2)，作于同画瓷师傅相处三个月之后，那些师傅一天要画两百只碗。它的轻快是他们的轻快，来自一只熟练到不必再小心的手腕。这与“澄明”完全是两回事，倒更接近机智。
如果画家来自鹿特丹，我们就不会犯这样的错。要是我们自己的某位画家画了三十年格子，我们会谈系统，谈偏执，谈新教徒的良心；我们会料定那些画有高有低，并且为哪几幅最好争论不休。这是我们欠每一个人的礼貌：设想对方也可能焦躁，可能有野心，可能很风趣，设想对方的作品里，总有一些比另一些更好。
## 收工
我无意用一种虔诚去替换另一种。艺术家不是流水线工人：时间自己定，产品归自己，如今报酬也相当不错。有人当面提过这个比较，艺术家说，最主要的区别是，出了错可以留着。[^3]
我觉得这话再准确不过，也比任何关于枯山水的说法都更动人。假如重复劳动属于劳动者本人，它大概就是这个样子：同样的纪律，同样酸痛的肩膀，同样为一行画得笔直而暗暗得意，只是每一次失手和补救，都被承认是成果的一部分。它不是对工作日的逃避，而是一个提议：工作日本来可以是什么样子。
四点钟，光线没了。艺术家从凳子上下来，在日志里写了一行字，开始洗笔。我问今天怎么样，心里大概是盼着一句可以引用的话。艺术家说：“十九行。”
## 注释
[^1]: 剪报存于工作室档案，起止时间为1996年至2017年。
[^2]: 据渡口站长的回忆，见[《一砖一砖》](publication/tile-by-tile)。
[^3]: 与笔者的谈话。另见[《我没有耐心》](literature/i-am-not-patient)。`,
  ],
};
