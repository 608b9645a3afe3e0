import type { StudioIdentity, StudioMedia } from '../studio.ts';
import { type Entry, referenceTo } from './entry.ts';

const CHOSEN = [
  'works/lattice-2026-5',
  'works/lattice-2022-4',
  'works/lattice-1997-2',
  'works/plumb',
  'works/ferry-wall',
  'exhibition/order-and-accident',
];

/** Who is credited with a picture, by what it shows. A credit serves both languages. */
export function creditOf(file: StudioMedia['file']): string | undefined {
  const isPhotograph =
    typeof file === 'object' && ['view', 'studio', 'elevation', 'sculpture', 'mural'].includes(file.style);
  return isPhotograph ? '© Wen Zhaolu' : undefined;
}

/** What the studio has entered in the plugin's screen. */
export function createIdentity(entries: Entry[]): StudioIdentity {
  const pictureOf = (reference: string) => {
    const entry = entries.find((one) => referenceTo(one) === reference);
    return (entry?.files?.thumbnail ?? entry?.featuredMedia)?.id ?? [];
  };
  return {
    email: 'studio@cross-studio.example.org',
    press_email: 'press@cross-studio.example.org',
    address: { en: 'The Net Store, 9 Salt Lane, Shanghai', zh: '上海市盐巷9号 渔网仓库' },
    biography: {
      en: 'Cross Studio is the workplace and archive of an artist, born in 1964 on the Yangtze estuary, who has spent four decades with two marks: the upright cross and the diagonal one. After six years of plotting soundings for a river survey, the artist made the first Lattice painting in 1988. Sculpture followed in 2003, and work for public places in 2005.\nThe work has been shown in Shanghai, Beijing, Kyoto, Rotterdam, Glasgow and Vancouver. The artist lives and works in Shanghai.',
      zh: '十字工作室是一位艺术家的工作场所与档案库。艺术家1964年生于长江口，四十年来只用两种记号作画：正十字与斜十字。在河道测量队标绘水深六年之后，艺术家于1988年完成第一幅《格》，2003年开始做雕塑，2005年起为公共空间创作。\n作品曾在上海、北京、京都、鹿特丹、格拉斯哥和温哥华展出。艺术家现工作、生活于上海。',
    },
    press_terms: {
      en: 'These pictures are free to use in reports and reviews of the studio’s work. Please print each one whole, with its caption and credit, and with no text over it.\nFor a cover, an advertisement or a product, write to us first.',
      zh: '以上图片可免费用于有关本工作室的报道与评论。请完整刊用，附上图注与署名，勿在画面上叠加文字。\n如用于封面、广告或商品，请先来信联系。',
    },
    portrait: ['page/about'].flatMap(pictureOf),
    press_pictures: CHOSEN.flatMap(pictureOf),
  };
}
