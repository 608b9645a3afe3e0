import type { Log } from '../content/log.ts';
import { Cache } from './cache/cache.ts';
import { Catalogue } from './catalogue/catalogue.ts';
import { watchContent } from './catalogue/watcher.ts';
import type { CmsOptions } from './options.ts';
import { Links } from './parse/links.ts';
import { Reader, type Source } from './reader.ts';
import { tag } from './tags.ts';
import { createTransport } from './transport/transport.ts';

export interface Cms extends Source {
  reader(log: Log, background?: boolean): Reader;
  /** Starts the catalogue. `onChange` is called after the data with those tags has been dropped. */
  watch(onChange: (tags: ReadonlySet<string>) => void): void;
  close(): void;
}

export function createCms(options: CmsOptions, log: Log): Cms {
  const source: Source = {
    options,
    links: new Links(options),
    transport: createTransport(options),
    cache: new Cache(options.cacheBytes),
    catalogue: new Catalogue(),
  };
  let stopWatching: (() => void) | undefined;

  return {
    ...source,
    reader: (readerLog, background = false) => new Reader(source, readerLog, background),
    watch(onChange) {
      stopWatching = watchContent(source, log, (tags) => {
        // Data read before the catalogue was ready is probably still right, so it stays as the last good copy.
        if (tags.has(tag.provisional)) source.cache.expire(tags);
        else source.cache.drop(tags);
        onChange(tags);
      });
    },
    close() {
      stopWatching?.();
      source.transport.close();
    },
  };
}
