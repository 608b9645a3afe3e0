import type { Cms } from '../../cms/cms.ts';
import { tag } from '../../cms/tags.ts';
import { translators } from '../../i18n/translate.ts';
import { loadPage } from '../../pages/load-page.ts';
import type { LoadContext, SiteConfig } from '../../pages/loader.ts';
import { listOf } from '../../pages/page.ts';
import type { Manifest } from '../http/assets.ts';
import { createDocumentFrame } from './document.ts';
import { createReplyMaker } from './make-reply.ts';
import type { MakePage } from './page-cache.ts';
import { policyFor } from './policy.ts';

interface Ingredients {
  cms: Cms;
  config: SiteConfig;
  manifest: Manifest;
  security: string[];
  today: () => string;
}

/** From a resolved request to finished bytes: loader, then view. */
export function createPageMaker({ cms, config, manifest, security, today }: Ingredients): MakePage {
  const makeReply = createReplyMaker(security, createDocumentFrame(manifest));

  return async ({ target, format }, { log, background, earlier, listener }) => {
    const { locale, params, query, page, address } = target;
    const reader = cms.reader(log, background);
    const context: LoadContext = {
      ...{ reader, config, locale, params, query, page, address, t: translators[locale] },
      today() {
        reader.tags.add(tag.today);
        return today();
      },
    };
    const loaded = await loadPage(target.load, context, manifest.build, log);
    const policy = policyFor(loaded, reader);
    const reply = await makeReply({ loaded, format, cacheControl: policy.cacheControl, earlier, listener, log });
    const failed = reply.head.status >= 500;
    const pool = failed ? 'none' : policy.pool;
    const nextHref = 'page' in loaded ? listOf(loaded.page)?.nextHref : undefined;
    const value = { reply, pool, complete: policy.complete && !failed, nextHref };
    return { value, pool, freshUntil: policy.freshUntil, tags: [...reader.tags], bytes: reply.bytes };
  };
}
