/** From a path under `wp-json` to its answer. Only the calls that the site makes are answered. */
import { type Answer, type Call, RestError } from './call.ts';
import { getIdentity } from './identity.ts';
import { listMedia } from './media.ts';
import { getMenu } from './menus.ts';
import { listPosts } from './posts.ts';
import { POST_TYPES, SCHEMA, TAXONOMIES } from './schema.ts';
import { listTerms } from './terms.ts';

function route(call: Call, path: string): Answer {
  const [, menu] = /^\/menus\/v1\/menus\/([\w-]+)$/.exec(path) ?? [];
  if (menu) return getMenu(call, menu);

  const identity = path === '/studio/v1/site' && getIdentity(call);
  if (identity) return identity;

  const [, base] = /^\/wp\/v2\/(\w+)$/.exec(path) ?? [];
  if (base === 'media') return listMedia(call);
  const type = POST_TYPES.find((name) => SCHEMA[name].restBase === base);
  if (type) return listPosts(call, type);
  const taxonomy = TAXONOMIES.find((name) => name === base);
  if (taxonomy) return listTerms(call, taxonomy);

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
