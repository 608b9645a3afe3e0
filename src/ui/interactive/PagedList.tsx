import { type ReactNode, useRef } from 'react';
import type { Paged } from '../../content/display.ts';
import { useSite } from '../site-context.ts';
import { useBrowser } from './browser-context.ts';
import { LoadMore } from './LoadMore.tsx';
import './paged-list.css';

interface Props<T extends { id: number }> {
  list: Paged<T>;
  children: (items: T[]) => ReactNode;
}

/** Links to the neighbouring pages; once the browser takes over, the list grows in place instead. */
export function PagedList<T extends { id: number }>({ list, children }: Props<T>) {
  const { t, address } = useSite();
  const browser = useBrowser();
  const container = useRef<HTMLDivElement>(null);

  return (
    <div className="paged-list" ref={container}>
      {list.previousHref && (
        <p className="paged-list-start">
          <a className="paged-list-button" href={list.previousHref} rel="prev">
            {t('global.previous-page')}
          </a>
        </p>
      )}
      {children(list.items)}
      {browser ? (
        <LoadMore key={address} list={list} browser={browser} container={container} />
      ) : (
        <div className="paged-list-end">
          {list.nextHref ? (
            <a className="paged-list-button" href={list.nextHref} rel="next">
              {t('global.next-page')}
            </a>
          ) : (
            list.items.length > 0 && <p>{t('global.loadmore-empty')}</p>
          )}
        </div>
      )}
    </div>
  );
}
