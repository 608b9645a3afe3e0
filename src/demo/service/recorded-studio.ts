/** For tests: a small studio with the ids, slugs and relations of the one that src/cms/recorded was taken from. */
import type { Locale } from '../../content/locales.ts';
import { HOME, type PostType, type Studio, type StudioPost, type StudioTerm, type Taxonomy } from '../studio.ts';
import { TAXONOMIES } from './schema.ts';

function post(id: number, type: PostType, lang: Locale, slug: string, more: Partial<StudioPost> = {}): StudioPost {
  const date = `${2130 - id}-01-01T09:00:00`;
  const empty = { content: '', excerpt: '', terms: {}, texts: {}, files: {}, gallery: [], relations: {} };
  const names = { id, type, lang, slug, title: slug, translations: { [lang]: id } };
  return { ...empty, ...names, status: 'publish', date, modified: date, ...more };
}

function term(id: number, taxonomy: Taxonomy, lang: Locale, slug: string, name = slug): StudioTerm {
  return { id, taxonomy, lang, slug, name, translations: { [lang]: id } };
}

const painted = { works_category: [98], works_category_time: [267], works_category_material: [277] };
const pictured = { files: { thumbnail: 96 }, gallery: [98, 96] };

function works(): StudioPost[] {
  return [
    post(100, 'works', 'en', 'crosses-2021-1', {
      ...pictured,
      title: 'Crosses 2021-1 "Red" & Green',
      content: `<p class="wp-block">See <a href="${HOME}/en/about/">the grid</a></p>`,
      terms: painted,
      relations: { related_publication: [117] },
    }),
    post(101, 'works', 'zh', '十示-2021-1', { ...pictured, terms: { works_category: [96] } }),
    post(102, 'works', 'en', 'artists-proof'),
    post(103, 'works', 'zh', '十示草图'),
    ...Array.from({ length: 10 }, (_, n) => post(104 + n, 'works', 'en', `crosses-2021-${n + 2}`, { terms: painted })),
    post(114, 'works', 'en', 'unannounced-draft', { status: 'draft' }),
  ];
}

function otherPosts(): StudioPost[] {
  const hero = { title: 'Home & hero', files: { image: 98, video: 99 }, terms: { location: [169] } };
  return [
    post(115, 'literature', 'en', 'lines-and-layers', { ...pictured, terms: { literature_category: [312] } }),
    post(117, 'publication', 'en', 'crosses-catalogue', { terms: { publication_category: [302] } }),
    post(118, 'publication', 'zh', '十示画册'),
    post(119, 'news', 'en', 'studio-opens', { title: 'Studio opens "Grid" show', relations: { related_news: [121] } }),
    post(120, 'news', 'zh', '新展开幕', { terms: { news_category_time: [340] } }),
    post(121, 'news', 'en', 'collectors-preview', { password: 'secret', content: 'Body behind the password.' }),
    post(122, 'exhibition', 'en', 'grid-and-cross', {
      ...pictured,
      texts: { curator: 'A. Curator' },
      relations: { related_works: [100, 101, 114] },
    }),
    post(123, 'exhibition', 'zh', '格与十'),
    post(124, 'exhibition', 'en', 'undated'),
    post(125, 'exhibition', 'en', 'never-saved'),
    post(126, 'exhibition', 'en', 'depth', { relations: { related_works: [100] } }),
    post(127, 'biz', 'en', 'scarf'),
    post(128, 'biz', 'zh', '丝巾'),
    post(129, 'banner', 'en', 'home-hero', hero),
    post(130, 'banner', 'zh', '首页', { ...hero, title: '首页' }),
    post(131, 'banner', 'en', 'works', { files: { image: 96 }, terms: { location: [171] } }),
    post(132, 'page', 'en', 'about', { content: '<h2>Biography</h2>' }),
    post(133, 'page', 'zh', 'about'),
    post(134, 'post', 'en', 'an-article', { gallery: [96], relations: { read_gallery: [115] } }),
  ];
}

export function recordedStudio(): Studio {
  const drawing = { style: 'painting', seed: 1, palette: 'ash', width: 1200, height: 800 } as const;
  const words = { title: 'Cross', caption: 'Detail, "upper left" & edge', description: '' };
  const menu = [
    { title: 'Works', target: { archive: 'works' as const }, children: [{ title: 'Paper', target: { termId: 257 } }] },
    { title: 'Read', target: { url: '/literature' } },
    { title: 'About', target: { postId: 132 } },
  ];
  return {
    posts: [...works(), ...otherPosts()],
    terms: [
      term(96, 'works_category', 'zh', 'painting'),
      term(98, 'works_category', 'en', 'painting'),
      term(257, 'works_category', 'en', 'paper', 'Paper & Print'),
      term(352, 'tags', 'en', 'grid'),
      ...TAXONOMIES.map((taxonomy, n) => term(400 + n, taxonomy, 'en', 'unused')),
    ],
    media: [
      { id: 96, path: '2022/11/cross-01.jpg', ...words, file: drawing },
      { id: 97, path: '2022/11/十示-02.jpg', ...words, file: drawing },
      { id: 98, path: '2022/11/hall.jpg', ...words, file: drawing },
      { id: 99, path: '2022/11/intro.mp4', ...words, file: 'video' },
    ],
    menus: { 'main-nav-en': menu, 'main-nav-zh': menu },
  };
}
