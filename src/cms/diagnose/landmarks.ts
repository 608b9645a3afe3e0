/** The single things that the site looks up by name or id. */
import { LOCALES, type Locale } from '../../content/locales.ts';
import { ABOUT_SLUG } from '../../content/paths.ts';
import type { BannerPlace } from '../options.ts';
import { readBanner } from '../queries/banners.ts';
import { findItem } from '../queries/items.ts';
import { readMenu } from '../queries/menu.ts';
import { readFacet } from '../queries/terms.ts';
import { LANGUAGE_NAMES, listed, ok, orOk, SEE_ITS_LOG, type Verdict, warning } from './finding.ts';
import type { Probe } from './probe.ts';

async function localesWithout(isThere: (locale: Locale) => Promise<unknown>): Promise<Locale[]> {
  const found = await Promise.all(LOCALES.map(isThere));
  return LOCALES.filter((_, index) => !found[index]);
}

const named = (locales: Locale[]) => listed(locales.map((locale) => LANGUAGE_NAMES[locale]));

export async function checkMenus(probe: Probe): Promise<Verdict[]> {
  const missing = await localesWithout(async (locale) => (await readMenu(probe.reader(), locale)).length);
  const verdicts = missing.map((locale) =>
    warning(
      `The menu ${probe.options.menus[locale]} is missing or empty, so ${LANGUAGE_NAMES[locale]} pages use the built-in navigation.`,
      `Install the plugin WP-REST-API V2 Menus and create that menu, or set MENU_${locale.toUpperCase()} to the slug of yours.`,
    ),
  );
  return orOk(verdicts, `Found ${listed(Object.values(probe.options.menus))}.`);
}

export async function checkBanners(probe: Probe): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const [place, location] of Object.entries(probe.options.banners) as [BannerPlace, number][]) {
    const reader = probe.reader();
    const missing = await localesWithout((locale) => readBanner(reader, place, locale));
    if (reader.degraded) return [warning('Banners cannot be read.', SEE_ITS_LOG)];
    if (missing.length === 0) continue;
    verdicts.push(
      warning(
        `There is no ${place} banner in ${named(missing)}.`,
        `Publish a banner whose location is term ${location}, or set BANNER_${place.toUpperCase()} to the id of your term.`,
      ),
    );
  }
  return orOk(verdicts, 'Home, works and exhibitions each have one in both languages.');
}

export async function checkAbout(probe: Probe): Promise<Verdict[]> {
  const missing = await localesWithout(async (locale) => {
    const page = await findItem(probe.reader(), 'page', ABOUT_SLUG, locale);
    return page && (page.lang ?? locale) === locale;
  });
  if (missing.length === 0) return [ok('Found in both languages.')];
  return [
    warning(
      `There is no About page in ${named(missing)}.`,
      `Publish a page with the slug ${ABOUT_SLUG} in each language.`,
    ),
  ];
}

export async function checkWorksCategory(probe: Probe, slug: string): Promise<Verdict[]> {
  const slugs = new Set<string>();
  const missing = await localesWithout(async (locale) => {
    const { terms } = await readFacet(probe.reader(), 'works', 'category', locale);
    for (const term of terms.slice(0, 5)) slugs.add(term.slug);
    return terms.some((term) => term.slug === slug);
  });
  if (missing.length === 0) return [ok(`Found ${slug} in both languages.`)];
  return [
    warning(
      `There is no works category ${slug} in ${named(missing)}, which is where the link to works leads.`,
      `Create it, or set WORKS_CATEGORY and WORKS_CATEGORY_ID to the slug and id of another${slugs.size > 0 ? ` (there are ${listed(slugs)})` : ''}.`,
    ),
  ];
}
