/** What every page has besides its screen: the navigation, the footer and the metadata. */
import { shorten } from '../cms/parse/text.ts';
import type { Meta, Site } from '../content/display.ts';
import { otherLocale } from '../content/locales.ts';
import { type MenuEntry, type Picture, SECTIONS } from '../content/model.ts';
import { ABOUT_SLUG, localePath } from '../content/paths.ts';
import { pictureUrl } from '../content/pictures.ts';
import { worksHref } from './checks.ts';
import type { LoadContext, ScreenOutcome, SiteConfig } from './loader.ts';

const DESCRIPTION_LENGTH = 160;

export function absolutePicture({ siteUrl, pictureCdn }: SiteConfig, { src }: Picture): string {
  const url = pictureUrl(src, 'w960', 'jpg', pictureCdn);
  return url.startsWith('/') ? siteUrl + url : url;
}

function builtInMenu({ locale, t }: LoadContext): MenuEntry[] {
  return ([...SECTIONS, ABOUT_SLUG] as const).map((section, index) => ({
    id: index + 1,
    label: t(`nav.${section}`),
    description: '',
    href: localePath(locale, section),
    external: false,
    section,
    children: [],
  }));
}

export function siteOf(context: LoadContext, menu: MenuEntry[]): Site {
  const { config, locale } = context;
  const { title, copyright, icp, notice } = config.identity[locale];
  const [works, opening] = [localePath(locale, 'works'), worksHref(config, locale)];
  // Spares every click on Works a redirect.
  const direct = (entry: MenuEntry) => (entry.href === works ? { ...entry, href: opening } : entry);
  const entries = (menu.length > 0 ? menu : builtInMenu(context)).map(direct);
  return {
    title,
    copyright,
    icp,
    notice,
    menu: entries,
    worksHref: opening,
    pictureCdn: config.pictureCdn,
    statistics: config.statistics,
  };
}

export function describePage({ config, locale }: LoadContext, outcome: ScreenOutcome): Meta {
  const identity = config.identity[locale];
  const canonical = outcome.canonical && config.siteUrl + outcome.canonical;
  const alternates = outcome.translated
    ? { [locale]: canonical, [otherLocale(locale)]: config.siteUrl + outcome.switchHref }
    : {};
  return {
    title: outcome.title ? `${outcome.title} | ${identity.title}` : identity.title,
    description: shorten(outcome.description || identity.description, DESCRIPTION_LENGTH),
    keywords: identity.keywords,
    version: config.versionTag,
    canonical,
    alternates,
    indexed: outcome.indexed,
    type: outcome.data.screen === 'item' ? 'article' : 'website',
    image: outcome.picture ? absolutePicture(config, outcome.picture) : `${config.siteUrl}/share.png`,
    structuredData: outcome.structuredData ?? [],
  };
}

/** The outcome's addresses, for a page that has the same path in both languages. */
export function inBothLanguages({ address, locale }: LoadContext, canonical = address) {
  const switchHref = localePath(otherLocale(locale)) + canonical.slice(localePath(locale).length);
  return { canonical, switchHref, translated: true, indexed: true };
}
