import { decodeHTML, escapeText } from 'entities';
import sanitizeHtml from 'sanitize-html';
import type { Locale } from '../../content/locales.ts';
import type { SafeHtml, Video } from '../../content/model.ts';
import type { PictureCdn } from '../../content/pictures.ts';
import { type BodyPicture, pictureMarkup, videoMarkup, zoomableMarkup } from './body-media.ts';
import { BODY_RULES, commonAttributes } from './body-rules.ts';
import type { Links } from './links.ts';
import { trackNesting } from './nesting.ts';
import { withoutControls, withoutShortcodes } from './text.ts';

interface BodyContext {
  links: Links;
  locale: Locale;
  /** The alternative text of pictures that have none. */
  title: string;
  cdn?: PictureCdn;
}

type Slot = { picture: BodyPicture } | { video: Video };

// The sanitiser's own text filter gets text in pieces, cut at every entity.
const TEXT_RUN = /(?<=^|>)[^<]+/g;
const BARE_ADDRESS = /(<(?:p|div)\b[^>]*>)\s*(https?:\/\/[^\s<"]+)\s*(?=<\/(?:p|div)>)/g;
// A link from a picture to its own file gives way to our viewer.
const LINK_TO_PICTURE = /<a href="\/uploads\/[^"]*\.(?:jpe?g|png|webp|gif|tiff?)"[^>]*>\s*(<img [^>]*>)\s*<\/a>/gi;
const LINK_EDGE_OR_SLOT = /<a\b[^>]*>|<\/a>|<img [^>]*?data-slot="(\d+)"[^>]*>/g;

function pictureOf(attributes: sanitizeHtml.Attributes, { links, title }: BodyContext): BodyPicture | undefined {
  const { src = '', alt, class: classes = '' } = attributes;
  const [width, height] = [attributes.width, attributes.height].map((side) =>
    /^[1-9]\d{0,4}$/.test(side ?? '') ? Number(side) : undefined,
  );
  // WordPress names a reduced copy after its size. We resize from the original.
  const isCopy = /\b(wp-image|attachment)-/.test(classes) && !classes.includes('size-full');
  const original = links.file(isCopy ? src.replace(new RegExp(`-${width}x${height}(?=\\.\\w+$)`), '') : src);
  const className = /\balign(left|right|center)\b/.exec(classes)?.[0];
  // A thumbnail is cropped, so its size says nothing about the original's.
  const size = classes.includes('size-thumbnail') ? {} : { width, height };
  return original ? { src: original, ...size, alt: alt?.trim() || title, className } : undefined;
}

/** Applies the allow-list, and leaves a numbered placeholder for each picture and video. */
function filter(html: string, context: BodyContext, slots: Slot[]): string {
  const { links, locale } = context;
  const nothing = { tagName: 'span', attribs: {} };
  const placeholder = (slot: Slot) => ({ tagName: 'img', attribs: { 'data-slot': String(slots.push(slot) - 1) } });
  const embed: sanitizeHtml.Transformer = (_, { src = '' }) => {
    const video = links.video(src);
    return video ? placeholder({ video }) : nothing;
  };
  const scrollable: sanitizeHtml.Transformer = (tagName, attribs) => ({
    tagName,
    attribs: { ...attribs, tabindex: '0' },
  });
  const nesting = trackNesting();
  return sanitizeHtml(html, {
    ...BODY_RULES,
    ...nesting.hooks,
    transformTags: {
      ...Object.fromEntries(['iframe', 'embed', 'video', 'audio', 'source'].map((name) => [name, embed])),
      h1: 'h2',
      div: (tagName, attribs) => ({ tagName: nesting.allowsDiv() ? tagName : 'p', attribs }),
      table: scrollable,
      pre: scrollable,
      img(_, attributes) {
        const picture = pictureOf(attributes, context);
        return picture ? placeholder({ picture }) : nothing;
      },
      a(tagName, { href: address = '', id, name, target }) {
        const href = links.href(address.trim(), locale);
        const anchor: sanitizeHtml.Attributes = id || name ? { id: id || name || '' } : {};
        if (!href) return { tagName: 'span', attribs: anchor };
        const leaves = target === '_blank' && href.startsWith('http');
        return { tagName, attribs: { href, ...anchor, ...(leaves && { target, rel: 'noopener' }) } };
      },
      '*': (tagName, attribs) => ({ tagName, attribs: commonAttributes(attribs) }),
    },
  });
}

/** The patterns here read only the sanitiser's output, in which every `<`, `>` and `"` is markup. */
function fillSlots(html: string, slots: Slot[], { cdn }: BodyContext): string {
  let inLink = false;
  return html.replace(LINK_TO_PICTURE, '$1').replace(LINK_EDGE_OR_SLOT, (markup, index?: string) => {
    const slot = index === undefined ? undefined : slots[Number(index)];
    if (!slot) {
      inLink = markup !== '</a>';
      return markup;
    }
    if ('video' in slot) return inLink ? escapeText(slot.video.label) : videoMarkup(slot.video);
    return inLink ? pictureMarkup(slot.picture, cdn) : zoomableMarkup(slot.picture, cdn);
  });
}

export function sanitiseBody(html: string, context: BodyContext): SafeHtml {
  if (html.trim() === '') return '' as SafeHtml;
  const { links, locale } = context;
  const slots: Slot[] = [];
  const filtered = filter(withoutControls(html), context, slots)
    .replace(BARE_ADDRESS, (whole, opening: string, address: string) => {
      const video = links.video(decodeHTML(address));
      const isEmbed = video && (video.player || video.file || opening.includes('wp-block-embed'));
      return isEmbed ? `${opening}<img data-slot="${slots.push({ video }) - 1}">` : whole;
    })
    .replace(TEXT_RUN, (text) =>
      /\[|\/\//.test(text) ? escapeText(links.inText(withoutShortcodes(decodeHTML(text)), locale)) : text,
    )
    .replace(/<p>[\s\u00a0]*<\/p>|<span><\/span>/g, '');
  return withoutControls(fillSlots(filtered, slots, context)).trim() as SafeHtml;
}

/** Custom fields are stored as typed, with blank lines between paragraphs. */
export function sanitiseField(text: string, context: BodyContext): SafeHtml {
  if (/<(p|div|ul|ol|h\d)\b/i.test(text)) return sanitiseBody(text, context);
  const paragraphs = text.split(/\r?\n\s*\n/).map((lines) => `<p>${lines.trim().replace(/\r?\n/g, '<br>')}</p>`);
  return sanitiseBody(paragraphs.join(''), context);
}
