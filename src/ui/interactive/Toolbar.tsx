import type { MouseEvent } from 'react';
import type { Citation, Link } from '../../content/display.ts';
import { Icon } from '../Icon.tsx';
import { useSite } from '../site-context.ts';
import { useBrowser } from './browser-context.ts';
import { Cite } from './Cite.tsx';
import { isPlainClick } from './clicks.ts';
import { share } from './share.ts';
import { useNotice } from './use-notice.ts';
import './toolbar.css';

interface Props {
  title: string;
  backHref: string;
  previous?: Link;
  next?: Link;
  sourceUrl?: string;
  calendarHref?: string;
  citation: Citation;
}

export function Toolbar({ title, backHref, previous, next, sourceUrl, calendarHref, citation }: Props) {
  const { t, address } = useSite();
  const browser = useBrowser();
  const [notice, setNotice] = useNotice();

  function goBack(event: MouseEvent) {
    if (!browser?.backToList || !isPlainClick(event)) return;
    event.preventDefault();
    browser.backToList();
  }

  async function sharePage() {
    const message = await share(title, location.origin + address, browser?.device.app ?? 'unknown');
    if (message) setNotice(t(message));
  }

  return (
    <nav className="toolbar" aria-label={t('toolbar.label')}>
      <div className="toolbar-row">
        <div className="toolbar-group">
          {previous && (
            <a href={previous.href} rel="prev" title={previous.label}>
              <Icon name="left" />
              {t('toolbar.previous')}
            </a>
          )}
          {next && (
            <a href={next.href} rel="next" title={next.label}>
              {t('toolbar.next')}
              <Icon name="right" />
            </a>
          )}
        </div>
        <div className="toolbar-group">
          <Cite citation={citation} />
          <button type="button" onClick={sharePage}>
            {t('toolbar.share')}
          </button>
        </div>
      </div>
      <div className="toolbar-row toolbar-minor">
        <a href={backHref} onClick={goBack}>
          {t('toolbar.back')}
        </a>
        <div className="toolbar-group">
          {sourceUrl && (
            <a href={sourceUrl} rel="noopener" target="_blank">
              {t('global.read-source')}
            </a>
          )}
          {calendarHref && (
            <a href={calendarHref} download>
              {t('toolbar.calendar')}
            </a>
          )}
          <button type="button" onClick={() => print()}>
            {t('toolbar.print')}
          </button>
        </div>
      </div>
      <p className="toolbar-notice" role="status">
        {notice}
      </p>
    </nav>
  );
}
