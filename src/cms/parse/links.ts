import { isLocale, type Locale } from '../../content/locales.ts';
import { type Facet, isSection, type Section, type Video } from '../../content/model.ts';
import {
  ABOUT_SLUG,
  ALL,
  decodeSegment,
  detailPath,
  isSlug,
  localePath,
  UPLOADS_PREFIX,
  withQuery,
} from '../../content/paths.ts';
import { externalVideo, findAddresses } from '../../content/videos.ts';
import type { CmsOptions } from '../options.ts';
import { facetOfTaxonomy, kindOfType } from '../schema.ts';

const UPLOADS_FOLDER = '/wp-content/uploads/';
const SITE_PAGES = [ABOUT_SLUG, 'brand', 'search', 'chronology'];

export function uploadsUrlOf(cmsUrl: string): string {
  return cmsUrl.replace(/\/wp-json$/, '') + UPLOADS_FOLDER;
}

export function termPath(locale: Locale, { section, facet }: { section: Section; facet: Facet }, slug: string): string {
  if (facet === 'category') return localePath(locale, section, slug);
  return withQuery(section === 'works' ? localePath(locale, section, ALL) : localePath(locale, section), {
    [facet]: slug,
  });
}

/** The site's page for the segments of a permalink. Attachment pages, archives and the admin have none. */
function pageOf(locale: Locale, segments: string[]): string | undefined {
  const [first, slug, ...rest] = segments;
  if (first === undefined) return localePath(locale);
  if (rest.length > 0 || first.startsWith('wp-') || !segments.every(isSlug)) return undefined;
  const kind = first === 'brand' || first === 'article' ? first : kindOfType(first);
  if (slug === undefined) {
    if (kind && (isSection(kind) || kind === 'brand')) return localePath(locale, kind);
    return SITE_PAGES.includes(first) ? localePath(locale, first) : localePath(locale, 'article', first);
  }
  if (kind && kind !== 'page') return detailPath(locale, { kind, slug });
  const taxonomy = facetOfTaxonomy(first.replaceAll('-', '_'));
  return taxonomy && termPath(locale, taxonomy, slug);
}

/** Turns the addresses in the service's answers into the site's own, so that its host appears in no page. */
export class Links {
  readonly #home: URL;
  readonly #hosts: Set<string>;
  readonly #imageHosts: string[];
  readonly #siteUrl: string;

  constructor(options: Pick<CmsOptions, 'url' | 'aliases' | 'imageHosts' | 'siteUrl'>) {
    this.#home = new URL(options.url.replace(/\/wp-json$/, '/'));
    this.#home.username = this.#home.password = '';
    this.#hosts = new Set([this.#home.host, ...options.aliases]);
    this.#imageHosts = options.imageHosts;
    this.#siteUrl = options.siteUrl;
  }

  #parse(address: string): URL | undefined {
    const url = address.trim() ? URL.parse(address, this.#home.href) : undefined;
    return url && /^https?:$/.test(url.protocol) ? url : undefined;
  }

  #upload(url: URL): string | undefined {
    const at = url.pathname.indexOf(UPLOADS_FOLDER);
    if (at < 0) return undefined;
    const segments = url.pathname.slice(at + UPLOADS_FOLDER.length).split('/');
    return UPLOADS_PREFIX + segments.map((part) => encodeURIComponent(decodeSegment(part) ?? part)).join('/');
  }

  #permalink(url: URL): { locale?: Locale; segments: string[] } {
    const { pathname } = this.#home;
    const path = `${url.pathname}/`.startsWith(pathname) ? url.pathname.slice(pathname.length) : url.pathname;
    const segments = path
      .split('/')
      .filter(Boolean)
      .map((part) => (decodeSegment(part) ?? part).toLowerCase());
    const prefix = segments[0] === 'cn' ? 'zh' : segments[0];
    return isLocale(prefix) ? { locale: prefix, segments: segments.slice(1) } : { segments };
  }

  /** A file in a body. */
  file(address: string): string | undefined {
    const url = this.#parse(address);
    if (!url) return undefined;
    return this.#hosts.has(url.host) ? this.#upload(url) : url.origin + url.pathname;
  }

  /** A file of the media library. Its `guid` keeps the host that WordPress had on the day of the upload. */
  libraryFile(address: string): string | undefined {
    const url = this.#parse(address);
    return (url && !this.#imageHosts.includes(url.host) && this.#upload(url)) || this.file(address);
  }

  /** Undefined unless the address is a full one, outside the service. */
  external(address: string): string | undefined {
    const url = /^(https?:)?\/\/\S+$/i.test(address.trim()) ? this.#parse(address) : undefined;
    return url && !this.#hosts.has(url.host) ? url.href : undefined;
  }

  /** Undefined where the site has nothing to link to. */
  href(address: string, locale: Locale): string | undefined {
    if (/^(#.|mailto:|tel:)/i.test(address)) return address;
    const url = address === '#' ? undefined : this.#parse(address);
    if (!url) return undefined;
    if (!this.#hosts.has(url.host)) return url.href;
    const upload = this.#upload(url);
    if (upload) return upload + url.hash;
    // A path such as /en/works/paper was typed for this site, not made by WordPress.
    if (/^\/(en|zh|cn)\/[^/]+\/.*[^/]$/.test(address)) return url.pathname + url.search + url.hash;
    const { locale: prefix, segments } = this.#permalink(url);
    if (segments.length === 0 && url.search) return undefined;
    const page = pageOf(prefix ?? locale, segments);
    return page && page + url.hash;
  }

  localeOf(permalink: string): Locale | undefined {
    const url = this.#parse(permalink);
    return url && this.#permalink(url).locale;
  }

  video(address: string): Video | undefined {
    const url = this.#parse(address);
    if (!url) return undefined;
    if (!this.#hosts.has(url.host)) return externalVideo(url.href);
    const href = /\.(mp4|m4v|mov|webm|ogv|mp3|m4a)$/i.test(url.pathname) ? this.#upload(url) : undefined;
    return href ? { href, label: decodeURIComponent(href.slice(href.lastIndexOf('/') + 1)), file: true } : undefined;
  }

  /** Rewrites the service's addresses where an editor pasted them as text. */
  inText(text: string, locale: Locale): string {
    if (!text.includes('//')) return text;
    const own = findAddresses(text).filter((address) => this.#hosts.has(this.#parse(address)?.host ?? ''));
    return own
      .sort((a, b) => b.length - a.length)
      .reduce(
        (result, address) => result.replaceAll(address, () => this.#siteUrl + (this.href(address, locale) ?? '')),
        text,
      );
  }
}
