/** Bodies are most of a studio's bytes, so they are kept compressed, outside the JavaScript heap. */
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Details, Item } from './model.ts';

export function packDetails(details: Details): Uint8Array {
  // A copy, since zlib's result is a part of a larger block, all of which it would keep alive.
  return new Uint8Array(deflateRawSync(JSON.stringify(details)));
}

export function detailsOf(item: Item): Details {
  return JSON.parse(inflateRawSync(item.details).toString());
}
