/** Reads a cleaned text. */
import type { Body, BodyPicture, ItemLink } from './model.ts';

export function picturesIn(body: Body): BodyPicture[] {
  return body.flatMap((part) =>
    typeof part === 'string' ? [] : 'link' in part ? picturesIn(part.content) : part.picture,
  );
}

/** Apart from those around a picture alone, which mostly lead to WordPress's own page for it. */
export function linksIn(body: Body): ItemLink[] {
  const hasWords = (content: Body) => content.some((part) => typeof part === 'string' && part.trim());
  return body.flatMap((part) =>
    typeof part === 'object' && 'link' in part && hasWords(part.content) ? part.link : [],
  );
}

/** Whether two addresses are sizes or edits of one upload. Pasted and imported markup has another library's ids. */
export function isSameUpload(a: string, b: string): boolean {
  const stemOf = (src: string) => src.replace(/^[^?]*\/|(-(\d+x\d+|scaled|rotated|e\d{10,})){0,4}\.\w+(\?.*)?$/g, '');
  return stemOf(a) === stemOf(b);
}
