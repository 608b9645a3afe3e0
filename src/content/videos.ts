import type { Video } from './model.ts';

interface Provider {
  label: string;
  /** Matches an address without its scheme. The first group is the video's id. */
  pattern: RegExp;
  player: (id: string) => string;
  page: (id: string) => string;
}

const MAX_ADDRESS_LENGTH = 2000;

const PROVIDERS: Provider[] = [
  {
    label: 'YouTube',
    pattern:
      /^(?:youtu\.be\/|(?:www\.|m\.)?youtube(?:-nocookie)?\.com\/(?:embed\/|shorts\/|watch\?(?:.*&)?v=))([\w-]+)/,
    player: (id) => `https://www.youtube-nocookie.com/embed/${id}?autoplay=1`,
    page: (id) => `https://www.youtube.com/watch?v=${id}`,
  },
  {
    label: 'Vimeo',
    // An unlisted video's id is followed by its key.
    pattern: /^(?:player\.|www\.)?vimeo\.com\/(?:video\/)?(\d+(?:(?:\/|\?h=)[0-9a-f]{6,})?)/,
    player: (id) => `https://player.vimeo.com/video/${id.replace('/', '?h=')}${/\D/.test(id) ? '&' : '?'}autoplay=1`,
    page: (id) => `https://vimeo.com/${id.replace('?h=', '/')}`,
  },
  {
    label: 'Tencent Video',
    pattern: /^(?:m\.)?v\.qq\.com\/(?:.*[?&]vid=|x\/(?:page|cover\/\w+)\/)(\w+)/,
    player: (id) => `https://v.qq.com/txp/iframe/player.html?vid=${id}`,
    page: (id) => `https://v.qq.com/x/page/${id}.html`,
  },
  {
    label: 'Youku',
    pattern: /^(?:player\.youku\.com\/(?:embed|player\.php\/sid)\/|v\.youku\.com\/v_show\/id_)([\w=]+)/,
    player: (id) => `https://player.youku.com/embed/${id}`,
    page: (id) => `https://v.youku.com/v_show/id_${id}.html`,
  },
  {
    label: 'Bilibili',
    pattern:
      /^(?:(?:www\.|m\.)?bilibili\.com\/video\/|player\.bilibili\.com\/.*?[?&](?:bvid=|aid=(?!.*bvid=)))(?:av)?(\w+)/,
    player: (id) => `https://player.bilibili.com/player.html?${id.startsWith('BV') ? 'bvid' : 'aid'}=${id}`,
    page: (id) => `https://www.bilibili.com/video/${id.startsWith('BV') ? id : `av${id}`}`,
  },
];

/** The origins that the content security policy lets into frames. */
export const PLAYER_ORIGINS = PROVIDERS.map(({ player }) => new URL(player('1')).origin);

/** Undefined unless the address is http or https, and has a domain name. */
export function externalVideo(address: string): Video | undefined {
  const url = address.length <= MAX_ADDRESS_LENGTH ? URL.parse(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !/\.[a-z][a-z0-9-]+$/.test(url.hostname)) return undefined;
  for (const { label, pattern, player, page } of PROVIDERS) {
    const id = pattern.exec(url.host + url.pathname + url.search)?.[1];
    if (id) return { label, href: page(id), player: player(id) };
  }
  return { label: url.hostname, href: url.href };
}
