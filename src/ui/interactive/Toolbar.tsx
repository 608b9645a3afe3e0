import type { Citation, Link } from '../../content/display.ts';
import { Icon } from '../Icon.tsx';
import { useSite } from '../site-context.ts';
import { isInApp, useBrowser } from './browser-context.ts';
import { copyText, share } from './share.ts';
import './toolbar.css';

interface Props {
  title: string;
  previous?: Link;
  next?: Link;
  sourceUrl?: string;
  calendarHref?: string;
  citation: Citation;
}

export function Toolbar({ title, previous, next, sourceUrl, calendarHref, citation }: Props) {
  const { t, address } = useSite();
  const browser = useBrowser();
  const inApp = browser && isInApp(browser.device);

  async function sharePage() {
    const message = inApp ? 'toolbar.share-in-app' : await share(title, location.origin + address);
    if (message) browser?.notify(t(message));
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
      <div className="toolbar-group toolbar-minor">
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
        <button type="button" onClick={() => (inApp ? browser.notify(t('global.open-in-browser')) : print())}>
          {t('toolbar.print')}
        </button>
      </div>
    </nav>
  );
}

function Cite({ citation }: { citation: Citation }) {
  const { t } = useSite();
  const browser = useBrowser();

  async function copy() {
    browser?.notify(t((await copyText(citation.text)) ? 'toolbar.copied' : 'toolbar.copy-failed'));
  }

  return (
    <details className="cite" data-dismiss="">
      <summary>{t('toolbar.cite')}</summary>
      <div className="cite-panel">
        <p className="muted">{t('toolbar.cite-style')}</p>
        <p className="cite-text">{citation.text}</p>
        <div className="toolbar-group">
          <button type="button" onClick={copy}>
            {t('toolbar.copy')}
          </button>
          <a href={citation.risHref} download>
            {t('toolbar.ris')}
          </a>
        </div>
      </div>
    </details>
  );
}
