/** The markup that replaces a body's pictures and embeds. It matches what the views make for their own. */
import { escapeUTF8 } from 'entities';
import type { Picture, Video } from '../../content/model.ts';
import { type PictureCdn, pictureSources, pictureUrl } from '../../content/pictures.ts';

export interface BodyPicture extends Picture {
  alt: string;
  className?: string;
}

const COLUMN_WIDTH = '720px';
const SOUND_FILE = /\.(mp3|m4a|aac|wav|oga|flac)$/i;

function attributes(values: Record<string, string | number | undefined>): string {
  const present = Object.entries(values).filter(([, value]) => value !== undefined);
  return present.map(([name, value]) => ` ${name}="${escapeUTF8(String(value))}"`).join('');
}

export function pictureMarkup({ src, width, height, alt, className }: BodyPicture, cdn?: PictureCdn): string {
  const { src: fallback, srcSet, avifSrcSet, sizes } = pictureSources(src, 'hero', COLUMN_WIDTH, cdn);
  const source = avifSrcSet ? `<source${attributes({ type: 'image/avif', srcset: avifSrcSet, sizes })}>` : '';
  // A picture of unknown size gets a fixed box, so that the text below it never moves.
  const box = width && height ? { width, height } : { width: 720, height: 480 };
  const image = attributes({ src: fallback, srcset: srcSet, sizes, ...box, alt, loading: 'lazy', decoding: 'async' });
  return `<picture${attributes({ class: className })}>${source}<img${image}></picture>`;
}

export function zoomableMarkup(picture: BodyPicture, cdn?: PictureCdn): string {
  const link = attributes({
    href: pictureUrl(picture.src, 'zoom', 'jpg', cdn),
    'data-zoom': '',
    'data-width': picture.width,
    'data-height': picture.height,
    'data-caption': picture.alt,
  });
  return `<a${link}>${pictureMarkup(picture, cdn)}</a>`;
}

export function videoMarkup({ href, label, player, file }: Video): string {
  if (file && SOUND_FILE.test(href)) return `<audio controls preload="none"${attributes({ src: href })}></audio>`;
  if (file) return `<video controls preload="none" playsinline${attributes({ src: href })}></video>`;
  const link = attributes({ class: 'video-box', href, 'data-player': player, rel: 'noopener', target: '_blank' });
  return `<a${link}><span>${escapeUTF8(label)}</span></a>`;
}
