/** From a path under `wp-json` to its answer. */
import { type Answer, type Call, RestError } from './call.ts';
import { selectFields } from './fields.ts';
import { getMedia, listMedia } from './media.ts';
import { getMenu } from './menus.ts';
import { getPost, listPosts } from './posts.ts';
import { POST_TYPES, SCHEMA, TAXONOMIES } from './schema.ts';
import { search } from './search.ts';
import { getTerm, listTerms } from './terms.ts';

function index(call: Call): Answer {
  const { home } = call;
  const body = selectFields(call)({ name: 'Demo studio', url: home, home, namespaces: ['wp/v2', 'menus/v1'] });
  return { status: 200, body };
}

function route(call: Call, path: string): Answer {
  if (path === '') return index(call);
  if (path === '/wp/v2/search') return search(call);

  const [, menu] = /^\/menus\/v1\/menus\/([\w-]+)$/.exec(path) ?? [];
  if (menu) return getMenu(call, menu);

  const [, base, id] = /^\/wp\/v2\/(\w+)(?:\/(\d+))?$/.exec(path) ?? [];
  if (base === 'media') return id ? getMedia(call, Number(id)) : listMedia(call);
  const type = POST_TYPES.find((name) => SCHEMA[name].restBase === base);
  if (type) return id ? getPost(call, type, Number(id)) : listPosts(call, type);
  const taxonomy = TAXONOMIES.find((name) => name === base);
  if (taxonomy) return id ? getTerm(call, taxonomy, Number(id)) : listTerms(call, taxonomy);

  throw new RestError(404, 'rest_no_route', 'There is no such route.');
}

export function answerCall(call: Call, path: string): Answer {
  try {
    return route(call, path.replace(/\/$/, ''));
  } catch (error) {
    if (error instanceof RestError) return error.answer;
    throw error;
  }
}
