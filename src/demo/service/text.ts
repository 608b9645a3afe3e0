/** What WordPress does to text, slugs and dates on their way out. */

const OUTSIDE_TAGS = /(^|>)([^<]+)/g;
const BARE_AMPERSAND = /&(?!#?\w+;)/g;

/** The common rules of `wptexturize`: curled quotes, dashes, ellipses and escaped ampersands. */
export function texturize(html: string): string {
  return html.replace(OUTSIDE_TAGS, (_all, tagEnd: string, text: string) => {
    const curled = text
      .replace(BARE_AMPERSAND, '&#038;')
      .replace(/(^|[\s([])"/g, '$1&#8220;')
      .replaceAll('"', '&#8221;')
      .replace(/(^|[\s([])'/g, '$1&#8216;')
      .replaceAll("'", '&#8217;')
      .replaceAll('...', '&#8230;')
      .replaceAll(' -- ', ' &#8212; ')
      .replaceAll(' - ', ' &#8211; ');
    return tagEnd + curled;
  });
}

export function escapeName(name: string): string {
  return name.replace(BARE_AMPERSAND, '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function paragraph(text: string): string {
  return text === '' ? '' : `<p>${texturize(text)}</p>\n`;
}

/** The excerpt that WordPress makes when an editor has written none. */
export function openingWords(html: string): string {
  const words = html.replace(/<[^>]*>/g, ' ').match(/\S+/g) ?? [];
  return words.slice(0, 55).join(' ') + (words.length > 55 ? ' [&hellip;]' : '');
}

/** The stored form of a slug, from its decoded or its stored form. */
export function storedSlug(slug: string): string {
  return slug.replace(/\P{ASCII}+/gu, (text) => Buffer.from(text).toString('hex').replace(/../g, '%$&')).toLowerCase();
}

export function addSeconds(time: string, seconds: number): string {
  return new Date(Date.parse(`${time}Z`) + seconds * 1000).toISOString().slice(0, 19);
}

/** The studio's clock is at UTC+8. */
export function toGmt(time: string): string {
  return addSeconds(time, -8 * 3600);
}
