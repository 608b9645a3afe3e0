import { Parser } from 'htmlparser2';

const HIDDEN_ELEMENTS = new Set(['script', 'style', 'iframe']);
const BREAKING_ELEMENTS = /^(p|br|div|li|h\d|td|th|blockquote|figcaption)$/;

/** Removes what no page, feed or address can carry: control characters, non-characters and lone surrogates. */
export function withoutControls(text: string): string {
  return text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '');
}

/** Tags such as `[old_slider id="3"]`, left by a plugin that is gone. `[sic]` and `[1]` are the author's. */
export function withoutShortcodes(text: string): string {
  return text.replace(/\[\/?(?:[a-z]+_[a-z0-9_]*|[a-z][\w-]* +[\w-]+=)[^[\]]{0,500}\]/g, '');
}

/** Strips tags and decodes entities, once. */
export function plainText(html: string): string {
  let text = html;
  if (/[<&]/.test(html)) {
    const parts: string[] = [];
    let hidden = 0;
    const edge = (step: number) => (name: string) => {
      if (HIDDEN_ELEMENTS.has(name)) hidden += step;
      if (BREAKING_ELEMENTS.test(name)) parts.push(' ');
    };
    new Parser({ onopentagname: edge(1), onclosetag: edge(-1), ontext: (part) => hidden > 0 || parts.push(part) }).end(
      html,
    );
    text = parts.join('');
  }
  return withoutControls(text)
    .replace(/[ \t\r\n\u00a0]+/g, ' ')
    .trim();
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = Array.from(text.slice(0, length * 2))
    .slice(0, length)
    .join('');
  return `${cut.replace(/[ ,;:]+[\w’-]{0,20}$/, '')}…`;
}
