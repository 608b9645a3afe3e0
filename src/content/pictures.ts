import { UPLOADS_PREFIX } from './paths.ts';

/** The only sizes that the site makes. A picture fits inside its box, uncropped. */
export const PRESETS = {
  w240h170: { width: 240, height: 170 },
  w480h340: { width: 480, height: 340 },
  w360h240: { width: 360, height: 240 },
  w720h480: { width: 720, height: 480 },
  w360: { width: 360 },
  w720: { width: 720 },
  w960: { width: 960 },
  w1920: { width: 1920 },
  zoom: { width: 4096, height: 4096 },
} satisfies Record<string, { width: number; height?: number }>;
export type Preset = keyof typeof PRESETS;

interface RolePresets {
  narrow?: Preset;
  mobile: Preset;
  desktop: Preset;
}

const ROLES = {
  small: { mobile: 'w240h170', desktop: 'w480h340' },
  grid: { mobile: 'w360h240', desktop: 'w720h480' },
  waterfall: { mobile: 'w360', desktop: 'w720' },
  hero: { mobile: 'w960', desktop: 'w1920' },
  // Shown whole, so narrow phones at up to 2x have no use for 960 pixels, which weigh half as much again.
  artwork: { narrow: 'w720', mobile: 'w960', desktop: 'w1920' },
} satisfies Record<string, RolePresets>;
export type PictureRole = keyof typeof ROLES;

export type PictureFormat = 'avif' | 'jpg';

export const PICTURES_PREFIX = '/img/';

/** Set when a CDN resizes pictures in place of this server. */
export interface PictureCdn {
  template: string;
  siteUrl: string;
}

/** `/img/w720/uploads/2022/a.png.avif`, or `/img/w720/https/host/a.png.avif` for a picture on another host. */
export function pictureUrl(src: string, preset: Preset, format: PictureFormat, cdn?: PictureCdn): string {
  const uploaded = src.startsWith(UPLOADS_PREFIX);
  if (!cdn) return `${PICTURES_PREFIX}${preset}/${uploaded ? src.slice(1) : src.replace('://', '/')}.${format}`;
  const values: Record<string, string> = {
    src: uploaded ? cdn.siteUrl + src : src,
    path: uploaded ? src.slice(UPLOADS_PREFIX.length) : src.replace(/^https?:\/\/[^/]+\//, ''),
    preset,
    width: String(PRESETS[preset].width),
  };
  return cdn.template.replace(/\{(\w+)\}/g, (placeholder, name: string) => values[name] ?? placeholder);
}

interface PictureSources {
  src: string;
  srcSet: string;
  /** Absent with a CDN, which chooses formats itself. */
  avifSrcSet?: string;
  sizes: string;
}

/** `slot` is the picture's CSS width on screens wider than a phone, such as `25vw`. */
export function pictureSources(src: string, role: PictureRole, slot: string, cdn?: PictureCdn): PictureSources {
  const { narrow, mobile, desktop }: RolePresets = ROLES[role];
  const presets = narrow ? [narrow, mobile, desktop] : [mobile, desktop];
  const narrowSize = narrow ? `(max-width: 400px) and (max-resolution: 2dppx) ${PRESETS[narrow].width / 2}px, ` : '';
  const srcSet = (format: PictureFormat) =>
    presets.map((preset) => `${pictureUrl(src, preset, format, cdn)} ${PRESETS[preset].width}w`).join(', ');
  return {
    src: pictureUrl(src, mobile, 'jpg', cdn),
    srcSet: srcSet('jpg'),
    avifSrcSet: cdn ? undefined : srcSet('avif'),
    // Understating the slot keeps phones of up to 4x density on the mobile preset. CSS must set the real size.
    sizes: `${narrowSize}(max-width: 576px) ${PRESETS[mobile].width / 4}px, ${slot}`,
  };
}
