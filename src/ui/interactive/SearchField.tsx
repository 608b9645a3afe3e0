import { type SyntheticEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { localePath, MAX_SEARCH_LENGTH, withQuery } from '../../content/paths.ts';
import { Icon } from '../Icon.tsx';
import { useSite } from '../site-context.ts';
import { useBrowser } from './browser-context.ts';
import './search-field.css';

const TYPING_PAUSE_MS = 250;
/** Safari ends a composition before it sends the Enter that ended it, and marks that key only by this code. */
const INPUT_METHOD_KEY = 229;

/** A plain GET form. On the search page it also searches as one types. */
export function SearchField({ query }: { query: string }) {
  const { t, locale, address } = useSite();
  const browser = useBrowser();
  const field = useRef<HTMLInputElement>(null);
  const timer = useRef(0);
  const composing = useRef(false);
  const [failed, setFailed] = useState(false);
  const action = localePath(locale, 'search');
  const live = address.startsWith(action) ? browser : undefined;
  const section = /[?&]section=(\w+)/.exec(address)?.[1];

  async function search() {
    clearTimeout(timer.current);
    const q = field.current?.value.trim();
    if (live) setFailed(!(await live.replace(withQuery(action, { q, section: q && section }))));
  }

  function searchSoon() {
    clearTimeout(timer.current);
    if (!composing.current) timer.current = window.setTimeout(search, TYPING_PAUSE_MS);
  }

  function setComposing(value: boolean) {
    composing.current = value;
    searchSoon();
  }

  function submit(event: SyntheticEvent) {
    if (live || composing.current) event.preventDefault();
    if (composing.current) return;
    search();
    // A phone's keyboard would cover the results.
    if (live?.device.type === 'mobile') field.current?.blur();
  }

  // The field follows the address, except that words typed before the scripts arrived are searched for.
  const arrive = useEffectEvent((visit: number) => {
    setFailed(false);
    if (!field.current || field.current.value.trim() === query) return;
    if (visit === 0) searchSoon();
    else field.current.value = query;
  });
  const visit = live?.visit;
  useEffect(() => {
    if (visit !== undefined) arrive(visit);
    return () => clearTimeout(timer.current);
  }, [visit]);

  const online = live?.device.online;
  const retry = useEffectEvent(() => failed && searchSoon());
  useEffect(() => {
    if (online) retry();
  }, [online]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: older web views do not know the search element
    <form className="search-field" role="search" action={action} onSubmit={submit}>
      <input
        ref={field}
        type="search"
        name="q"
        defaultValue={query}
        maxLength={MAX_SEARCH_LENGTH}
        placeholder={t('search.placeholder')}
        aria-label={t('global.search')}
        autoComplete="off"
        enterKeyHint="search"
        data-autofocus={query ? undefined : ''}
        onInput={searchSoon}
        onCompositionStart={() => setComposing(true)}
        onCompositionEnd={() => setComposing(false)}
        onKeyDown={(event) => event.key === 'Enter' && event.keyCode === INPUT_METHOD_KEY && event.preventDefault()}
      />
      {section && <input type="hidden" name="section" value={section} />}
      <button type="submit" aria-label={t('global.search')}>
        <Icon name="search" />
      </button>
      {failed && <p role="alert">{t(online ? 'search.failed' : 'error.offline')}</p>}
    </form>
  );
}
