/** The single things that the site looks up by name or id. */
import { LOCALES, type Locale, otherLocale, speaks } from '../../content/locales.ts';
import { BANNER_PLACES } from '../../content/model.ts';
import { ABOUT_SLUG } from '../../content/paths.ts';
import { LANGUAGE_NAMES, listed, ok, orOk, SEE_ITS_LOG, type Verdict, warning } from './finding.ts';
import type { Probe } from './probe.ts';

const named = (locales: Locale[]) => listed(locales.map((locale) => LANGUAGE_NAMES[locale]));

/** What failed is not called missing. */
function unreadable({ problems }: Probe, start: string): Verdict[] | undefined {
  const problem = problems.find(({ part }) => part.startsWith(start));
  return problem && [warning(`Could not be checked. ${problem.reason}.`, SEE_ITS_LOG)];
}

export function checkMenus(probe: Probe): Verdict[] {
  const verdicts = LOCALES.filter((locale) => !probe.content.outline.menus[locale]?.length).map((locale) =>
    warning(
      `The menu ${probe.options.menus[locale]} is missing or empty, so ${LANGUAGE_NAMES[locale]} pages use the built-in navigation.`,
      `Install the plugin WP-REST-API V2 Menus and create that menu, or set MENU_${locale.toUpperCase()} to the slug of yours.`,
    ),
  );
  return unreadable(probe, 'menu') ?? orOk(verdicts, `Found ${listed(Object.values(probe.options.menus))}.`);
}

export function checkBanners(probe: Probe): Verdict[] {
  const verdicts = BANNER_PLACES.flatMap((place) => {
    const missing = LOCALES.filter((locale) => !probe.content.banner(place, locale));
    if (missing.length === 0) return [];
    return warning(
      `There is no ${place} banner in ${named(missing)}.`,
      `Publish a banner whose location is term ${probe.options.banners[place] ?? place}, or set BANNER_${place.toUpperCase()} to the id or slug of your term.`,
    );
  });
  return unreadable(probe, 'banner') ?? orOk(verdicts, 'Home, works and exhibitions each have one in both languages.');
}

export function checkAbout({ content }: Probe): Verdict[] {
  const missing = LOCALES.filter((locale) => !speaks(content.about(locale) ?? { lang: otherLocale(locale) }, locale));
  if (missing.length === 0) return [ok('Found in both languages.')];
  return [
    warning(
      `There is no About page in ${named(missing)}.`,
      `Publish a page with the slug ${ABOUT_SLUG}, and a translation of it.`,
    ),
  ];
}

export function checkWorksCategory({ content }: Probe, slug: string): Verdict[] {
  const terms = LOCALES.flatMap((locale) => content.listing('works', locale).terms('category'));
  const first = terms.find((term) => term.slug === slug);
  const missing = LOCALES.filter(
    (locale) => !first || !content.listing('works', locale).counterpart(first, 'category'),
  );
  if (missing.length === 0) return [ok(`Found ${slug} in both languages.`)];
  const slugs = new Set(terms.map((term) => term.slug));
  return [
    warning(
      `There is no works category ${slug} in ${named(missing)}, which is where the link to works leads.`,
      `Create it, or set WORKS_CATEGORY to the slug of another${slugs.size > 0 ? ` (there are ${listed(slugs)})` : ''}.`,
    ),
  ];
}
