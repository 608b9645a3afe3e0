/** Settings, in the shapes that the other parts take. */
import type { CmsOptions } from '../../cms/options.ts';
import { type Locale, perLocale } from '../../content/locales.ts';
import { translators } from '../../i18n/translate.ts';
import type { Identity, SiteConfig } from '../../pages/loader.ts';
import type { Settings } from './settings.ts';

/** The settings once the port is bound and the content service is known. */
export type RunSettings = Settings & { SITE_URL: string; CMS_URL: string };

const PAGES_SHARE = 0.7;

export function pageCacheBytes(settings: Settings): number {
  return settings.CACHE_MB * 1e6 * PAGES_SHARE;
}

function identityOf(settings: Settings, locale: Locale): Identity {
  const t = translators[locale];
  const suffix = locale === 'en' ? 'EN' : 'ZH';
  const title = settings[`SITE_TITLE_${suffix}`] ?? t('global.sitename');
  return {
    title,
    description: settings[`SITE_DESCRIPTION_${suffix}`] ?? t('global.description'),
    keywords: settings[`SITE_KEYWORDS_${suffix}`] ?? t('global.keywords'),
    copyright: settings[`SITE_COPYRIGHT_${suffix}`] ?? t('global.copyright', { name: title }),
    // The licence covers the whole site, so a number given for one language shows in both.
    icp: settings[`SITE_ICP_${suffix}`] ?? settings.SITE_ICP_ZH ?? settings.SITE_ICP_EN ?? '',
    notice: settings[`SITE_NOTICE_${suffix}`] ?? '',
    artist: settings[`ARTIST_NAME_${suffix}`] ?? title,
  };
}

function pictureCdnOf({ IMAGE_URL_TEMPLATE: template, SITE_URL: siteUrl }: RunSettings) {
  return template ? { template, siteUrl } : undefined;
}

export function siteConfigOf(settings: RunSettings): SiteConfig {
  return {
    siteUrl: settings.SITE_URL,
    defaultLocale: settings.DEFAULT_LOCALE,
    timeZone: settings.SITE_TIMEZONE,
    versionTag: settings.SITE_VERSION,
    identity: perLocale((locale) => identityOf(settings, locale)),
    works: { slug: settings.WORKS_CATEGORY, id: settings.WORKS_CATEGORY_ID },
    statistics: { baiduId: settings.BAIDU_TONGJI_ID, googleId: settings.GA4_ID },
    pictureCdn: pictureCdnOf(settings),
  };
}

export function cmsOptionsOf(settings: RunSettings): CmsOptions {
  return {
    url: settings.CMS_URL,
    aliases: settings.CMS_ALIASES,
    imageHosts: settings.IMAGE_HOSTS,
    siteUrl: settings.SITE_URL,
    pictureCdn: pictureCdnOf(settings),
    timeoutMs: settings.CMS_TIMEOUT_MS,
    concurrency: settings.CMS_CONCURRENCY,
    pollMs: settings.CATALOGUE_POLL_SECONDS * 1000,
    cacheBytes: settings.CACHE_MB * 1e6 - pageCacheBytes(settings),
    menus: { en: settings.MENU_EN, zh: settings.MENU_ZH },
    banners: { home: settings.BANNER_HOME, works: settings.BANNER_WORKS, exhibition: settings.BANNER_EXHIBITION },
  };
}
