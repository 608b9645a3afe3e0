import { LOCALES, type Locale } from '../../content/locales.ts';
import type { Studio, StudioMenuItem, Taxonomy } from '../studio.ts';
import type { Directory } from './directory.ts';
import { say, type Words } from './entry.ts';
import type { Terms } from './terms.ts';

export function createMenus(directory: Directory, terms: Terms): Studio['menus'] {
  return Object.fromEntries(LOCALES.map((lang) => [`main-nav-${lang}`, mainMenu(lang, directory, terms)]));
}

function mainMenu(lang: Locale, directory: Directory, terms: Terms): StudioMenuItem[] {
  const item = (title: Words, target: StudioMenuItem['target'], children?: StudioMenuItem[]): StudioMenuItem => ({
    title: say(title, lang),
    target,
    ...(children && { children }),
  });
  const categories = (taxonomy: Taxonomy) =>
    terms.all
      .filter((term) => term.taxonomy === taxonomy && term.lang === lang && term.slug !== 'print')
      .map((term) => ({ title: term.name, target: { termId: term.id } }));
  const post = (reference: string) => {
    const postId = directory.find(reference).ids[lang];
    if (!postId) throw new Error(`The demo menu needs ${reference} in both languages`);
    return { postId };
  };
  return [
    item(['Works', '作品'], { archive: 'works' }, categories('works_category')),
    item(['Exhibition', '展览'], { archive: 'exhibition' }, categories('exhibition_category')),
    item(['Read', '阅读'], { archive: 'literature' }),
    item(['Publication', '出版'], { archive: 'publication' }),
    item(['News', '新闻'], { archive: 'news' }),
    item(['About', '关于'], post('page/about'), [
      item(['Brand', '品牌'], { archive: 'biz' }),
      item(['Inside the studio', '走进工作室'], post('post/inside-the-studio')),
      { ...item(['#Studio visits', '#预约参观'], { url: '#' }), description: say(['Coming soon', '即将开放'], lang) },
      item(['Shop', '商店'], { url: 'https://shop.example.com' }),
    ]),
  ];
}
