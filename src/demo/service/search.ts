/** `/wp/v2/search`, which ignores `lang` and does not look in custom fields. */
import type { StudioPost } from '../studio.ts';
import type { Answer, Call } from './call.ts';
import { selectFields } from './fields.ts';
import { postLink } from './links.ts';
import { list, oneOf, paged } from './params.ts';
import { POST_TYPES } from './schema.ts';
import { texturize } from './text.ts';

function patterns(phrase: string): RegExp[] {
  const words = phrase.match(/[^\s",+]+/g) ?? [];
  return words.map((word) => new RegExp(word.replace(/[\\^$.*?()[\]{}|]/g, '\\$&'), 'i'));
}

/** Every word must be somewhere in the title, excerpt or markup. An empty phrase matches everything. */
export function matcher(phrase: string): (post: StudioPost) => boolean {
  const words = patterns(phrase);
  return ({ password, title, excerpt, content }) =>
    words.every((word) => !password && (word.test(title) || word.test(excerpt) || word.test(content)));
}

export function search(call: Call): Answer {
  const phrase = call.query.get('search') ?? '';
  const subtypes = list(call.query, 'subtype').map((type) => oneOf('subtype', type, [...POST_TYPES, 'any']));
  const anyType = subtypes.length === 0 || subtypes.includes('any');
  const matches = matcher(phrase);
  const words = patterns(phrase);
  const inTitle = (post: StudioPost) => words.every((word) => word.test(post.title));
  const found = call.store
    .published()
    .filter((post) => (anyType || subtypes.includes(post.type)) && matches(post))
    .reverse();
  const select = selectFields(call);
  return paged(call, [...found.filter(inTitle), ...found.filter((post) => !inTitle(post))], 'forget-total', (post) =>
    select({
      id: post.id,
      title: texturize(post.title),
      url: postLink(call.home, post),
      type: 'post',
      subtype: post.type,
    }),
  );
}
