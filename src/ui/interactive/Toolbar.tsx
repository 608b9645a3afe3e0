/** The things that a visitor does with a page: cite it, share it, print it, copy from it. */
import type { Citation } from '../../content/display.ts';
import { useSite } from '../site-context.ts';
import { isInApp, useBrowser } from './browser-context.ts';
import { copyText, share } from './share.ts';
import './toolbar.css';

export function ShareButton({ title }: { title: string }) {
  const { t, address } = useSite();
  const browser = useBrowser();

  async function sharePage() {
    const inApp = browser && isInApp(browser.device);
    const message = inApp ? 'toolbar.share-in-app' : await share(title, location.origin + address);
    if (message) browser?.notify(t(message));
  }

  return (
    <button type="button" className="button needs-script" onClick={sharePage}>
      {t('toolbar.share')}
    </button>
  );
}

export function PrintButton({ className = '' }: { className?: string }) {
  const { t } = useSite();
  const browser = useBrowser();
  const printPage = () => (browser && isInApp(browser.device) ? browser.notify(t('global.open-in-browser')) : print());
  return (
    <button type="button" className={`needs-script ${className}`} onClick={printPage}>
      {t('toolbar.print')}
    </button>
  );
}

export function CopyButton({ text, label }: { text: string; label: string }) {
  const { t } = useSite();
  const browser = useBrowser();
  const copy = async () => browser?.notify(t((await copyText(text)) ? 'toolbar.copied' : 'toolbar.copy-failed'));
  return (
    <button type="button" className="needs-script" onClick={copy}>
      {label}
    </button>
  );
}

/** Its panel is as wide as the nearest positioned ancestor allows. */
export function Cite({ citation, caption }: { citation: Citation; caption?: string }) {
  const { t } = useSite();
  return (
    <details className="cite" data-dismiss="">
      <summary className="button">{t('toolbar.cite')}</summary>
      <div className="cite-panel">
        {caption && (
          <>
            <p className="muted">{t('caption.label')}</p>
            <p className="cite-text cite-caption">{caption}</p>
          </>
        )}
        <p className="muted">{t('toolbar.cite-style')}</p>
        <p className="cite-text">{citation.text}</p>
        <p className="minor-tools">
          <CopyButton text={citation.text} label={t('toolbar.copy')} />
          <a href={citation.risHref} download>
            {t('toolbar.ris')}
          </a>
        </p>
      </div>
    </details>
  );
}
