/** A body's pictures, players and frames. */
import type { BodyPicture, Video } from '../../content/model.ts';
import { pixels } from './body-styles.ts';
import { type Attributes, descendants, type Element, element, hasClass } from './html.ts';
import type { Links } from './links.ts';

/** Where lazy-loading plugins and WeChat keep the picture, while `src` holds a stand-in. */
const LAZY_SOURCES = ['data-src', 'data-lazy-src', 'data-original', 'data-lazy', 'data-actualsrc', 'data-url'];
const SOURCE_SETS = ['data-srcset', 'data-lazy-srcset', 'srcset'];
/** A picture that was pasted into the text itself. A shorter one is a stand-in. */
const INLINE_PICTURE = /^data:image\/(png|jpeg|gif|webp);base64,(?=.{200})[\w+/=]+$/;

export function pictureAddress({ attributes }: Element): string {
  const fromSets = SOURCE_SETS.map((name) => attributes[name]?.trim().split(/,?\s/)[0]);
  const addresses = [...LAZY_SOURCES.map((name) => attributes[name]), attributes.src, ...fromSets];
  return (addresses.find((address) => address?.trim() && !address.startsWith('data:')) ?? attributes.src ?? '').trim();
}

export function isInlinePicture(address: string): boolean {
  return INLINE_PICTURE.test(address);
}

export function pictureOf(image: Element, style: Attributes, links: Links): BodyPicture | undefined {
  const { attributes } = image;
  const { alt, class: classes = '' } = attributes;
  const address = pictureAddress(image);
  const side = (value = '') => (/^[1-9]\d{0,4}$/.test(value) ? Number(value) : undefined);
  const width = side(attributes.width) ?? side(attributes['data-w']);
  const height = side(attributes.height) ?? (Math.round((width ?? 0) * Number(attributes['data-ratio'])) || undefined);
  // WordPress names a reduced copy after its size. We resize from the original.
  const isCopy = /\b(wp-image|attachment)-/.test(classes) && !classes.includes('size-full');
  const original = links.file(isCopy ? address.replace(new RegExp(`-${width}x${height}(?=\\.\\w+$)`), '') : address);
  if (!original) return undefined;

  const isCropped = classes.includes('size-thumbnail');
  const widthByHeight = width && height && Math.round((pixels(style.height) * width) / height);
  const floats = /\balign(left|right|center)\b/.exec(classes)?.[1] ?? style.float ?? attributes.align ?? '';
  return {
    id: Number(/\bwp-image-(\d{1,15})\b/.exec(classes)?.[1]) || undefined,
    src: original,
    ...(!isCropped && height && { width, height }),
    shownWidth: pixels(style.width) || widthByHeight || pixels(attributes.width) || undefined,
    alt: alt?.trim() ?? '',
    className: hasClass(image, 'backdrop')
      ? 'backdrop'
      : /^(left|right|center)$/.test(floats)
        ? `align${floats}`
        : undefined,
  };
}

function isSound(href: string): boolean {
  return /\.(mp3|m4a|aac|wav|og[ag]|opus|flac)(\?|$)/i.test(href);
}

/** The same markup as the views' own, which the browser turns into a player on a click. */
export function videoLink({ href, label, player }: Video, title?: string): Element {
  const attributes = { class: 'video-box', href, 'data-player': player, rel: 'noopener', target: '_blank' };
  return element('a', attributes, [element('span', {}, [title?.trim() || label])]);
}

/** Every address by which a frame, an object or a player names what it shows. */
export function addressesOf(embed: Element): string[] {
  const sources = descendants(embed).filter(({ name }) => name === 'source' || name === 'embed');
  return [embed, ...sources].flatMap(({ attributes }) =>
    ['data-src', 'data-lazy-src', 'src', 'data'].flatMap((name) => attributes[name] || []),
  );
}

/** One player for all of an element's files, with its poster and subtitles. */
export function filePlayer(embed: Element, files: string[], poster: string | undefined, links: Links): Element {
  const tracks = descendants(embed).flatMap(
    ({ name, attributes: { src = '', kind, srclang, label, default: isDefault } }) => {
      const file = name === 'track' ? links.file(src) : undefined;
      const on = isDefault === undefined ? undefined : '';
      return file?.startsWith('/') ? element('track', { src: file, kind, srclang, label, default: on }) : [];
    },
  );
  const [src = '', ...others] = files;
  const isAudio = embed.name === 'audio' || (embed.name !== 'video' && isSound(src));
  const attributes = { controls: '', preload: 'none', ...(!isAudio && { playsinline: '', poster }) };
  const sources = others.length > 0 ? files.map((file) => element('source', { src: file })) : [];
  return element(isAudio ? 'audio' : 'video', { ...attributes, src: sources[0] ? undefined : src }, [
    ...sources,
    ...tracks,
  ]);
}
