/** The wording of the CV, the bibliography and the press page. Only loaders use it, so no browser need load it. */
const en = {
  titles: { cv: 'CV', bibliography: 'Bibliography', press: 'Press' },
  cvLink: 'Full history (CV)',
  tools: { contents: 'Contents', copy: 'Copy for Word' },
  undated: 'n.d.',
  solo: 'Solo exhibitions',
  group: 'Group exhibitions',
  otherExhibitions: 'Other exhibitions',
  collections: 'Collections',
  coverage: 'Press coverage',
  curator: (names: string) => `Curated by ${names}`,
  works: (count: number) => (count === 1 ? '1 work' : `${count} works`),
  aside: (text: string) => `(${text})`,
  pixels: 'px',
  press: {
    biography: 'Short biography',
    copyBiography: 'Copy biography',
    pictures: 'Pictures',
    download: 'Download',
    terms: 'Terms of use',
    contact: 'Contact',
    openings: 'Next openings',
  },
};

const zh: typeof en = {
  titles: { cv: '简历', bibliography: '文献目录', press: '媒体资料' },
  cvLink: '完整简历',
  tools: { contents: '目录', copy: '复制到 Word' },
  undated: '不详',
  solo: '个展',
  group: '群展',
  otherExhibitions: '其他展览',
  collections: '收藏',
  coverage: '媒体报道',
  curator: (names) => `策展：${names}`,
  works: (count) => `${count}件`,
  aside: (text) => `（${text}）`,
  pixels: '像素',
  press: {
    biography: '简介',
    copyBiography: '复制简介',
    pictures: '图片',
    download: '下载原图',
    terms: '使用条款',
    contact: '联系方式',
    openings: '即将开幕',
  },
};

export const WORDS = { en, zh };
export type Words = typeof en;
