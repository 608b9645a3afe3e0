/** The providers whose players open in our page, on request. */
import type { Video } from './model.ts';
import { type QueryValues, withQuery } from './paths.ts';

interface Provider {
  label: string;
  /** Where its player is. */
  origin: string;
  /** Matches an address without its scheme. The first group is the id. */
  pattern: RegExp;
  /** The player's path and query, and the page where the same can be seen. */
  addresses(id: string, url: URL): [player: string, page: string];
}

const MAX_ADDRESS_LENGTH = 2000;

const param = (url: URL, name: string) => url.searchParams.get(name) ?? undefined;

/** From `t=90`, `t=1m30s`, `start=90` or `#t=90`. */
function startOf(url: URL): number | undefined {
  const time = param(url, 't') ?? param(url, 'start') ?? /^#t=(.*)/.exec(url.hash)?.[1] ?? '';
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(\d+)?/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds) || undefined;
}

const PROVIDERS: Provider[] = [
  {
    label: 'YouTube',
    origin: 'https://www.youtube-nocookie.com',
    pattern:
      /^(?:youtu\.be\/|(?:www\.|m\.)?youtube(?:-nocookie)?\.com\/(?:(?:embed|shorts|live|v)\/|watch\?(?:.*&)?v=|(?=(?:playlist|embed\/?)\?)))([\w-]+)/,
    addresses(id, url) {
      const [list, start] = [param(url, 'list'), startOf(url)];
      const isList = ['videoseries', 'playlist', 'embed'].includes(id);
      const page: QueryValues = isList ? { list } : { v: id, list, t: start };
      return [
        withQuery(`/embed/${isList ? 'videoseries' : id}`, { autoplay: 1, list, start, end: param(url, 'end') }),
        withQuery(`https://www.youtube.com/${isList ? 'playlist' : 'watch'}`, page),
      ];
    },
  },
  {
    label: 'Vimeo',
    origin: 'https://player.vimeo.com',
    pattern: /^(?:player\.|www\.)?vimeo\.com\/(?:video\/|channels\/\w+\/)?(\d+)/,
    addresses(id, url) {
      // An unlisted video has a key.
      const key = /^\w+$/.exec(param(url, 'h') ?? url.pathname.split(`/${id}/`)[1] ?? '')?.[0];
      const time = startOf(url) ? `#t=${startOf(url)}s` : '';
      return [
        withQuery(`/video/${id}`, { autoplay: 1, h: key }) + time,
        `https://vimeo.com/${id}${key ? `/${key}` : ''}${time}`,
      ];
    },
  },
  {
    label: 'Tencent Video',
    origin: 'https://v.qq.com',
    pattern: /^(?:m\.)?v\.qq\.com\/(?:.*[?&]vid=|x\/(?:page|cover\/\w+)\/)(\w+)/,
    addresses: (id) => [`/txp/iframe/player.html?vid=${id}`, `https://v.qq.com/x/page/${id}.html`],
  },
  {
    label: 'Youku',
    origin: 'https://player.youku.com',
    pattern: /^(?:player\.youku\.com\/(?:embed|player\.php\/sid)\/|v\.youku\.com\/v_show\/id_)([\w=]+)/,
    addresses: (id) => [`/embed/${id}`, `https://v.youku.com/v_show/id_${id}.html`],
  },
  {
    label: 'Bilibili',
    origin: 'https://player.bilibili.com',
    pattern:
      /^(?:(?:www\.|m\.)?bilibili\.com\/video\/|player\.bilibili\.com\/.*?[?&](?:bvid=|aid=(?!.*bvid=)))(?:av)?(\w+)/,
    addresses(id, url) {
      const place = { p: param(url, 'p') ?? param(url, 'page'), t: startOf(url) };
      const isNew = id.startsWith('BV');
      return [
        withQuery('/player.html', { [isNew ? 'bvid' : 'aid']: id, ...place }),
        withQuery(`https://www.bilibili.com/video/${isNew ? id : `av${id}`}`, place),
      ];
    },
  },
  {
    label: 'SoundCloud',
    origin: 'https://w.soundcloud.com',
    pattern: /^w\.soundcloud\.com\/(player)\/?\?/,
    addresses: (_, url) => [`/player/${url.search}`, url.href],
  },
  {
    // Its embedding address refuses to open outside a frame, so a link would not do.
    label: 'Google Maps',
    origin: 'https://www.google.com',
    pattern: /^(?:www|maps)\.google\.com\/(maps)(?:\/embed|\/d\/embed|\?.*output=embed)/,
    addresses: (_, url) => [
      url.pathname + url.search,
      withQuery('https://www.google.com/maps', { q: param(url, 'q') }),
    ],
  },
];

/** The origins that the content security policy lets into frames. */
export const PLAYER_ORIGINS = PROVIDERS.map(({ origin }) => origin);

/** Undefined unless the address is http or https, and has a domain name. */
export function externalVideo(address: string): Video | undefined {
  const url = address.length <= MAX_ADDRESS_LENGTH ? URL.parse(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !/\.[a-z][a-z0-9-]+$/.test(url.hostname)) return undefined;
  for (const { label, origin, pattern, addresses } of PROVIDERS) {
    const id = pattern.exec(url.host + url.pathname + url.search)?.[1];
    if (!id) continue;
    const [player, href] = addresses(id, url);
    return { label, href, player: origin + player };
  }
  return { label: url.hostname, href: url.href };
}
