import type { Citation } from '../../content/display.ts';
import { useSite } from '../site-context.ts';
import { copyText } from './copy-text.ts';
import { useNotice } from './use-notice.ts';

export function Cite({ citation }: { citation: Citation }) {
  const { t } = useSite();
  const [notice, setNotice] = useNotice();

  async function copy() {
    setNotice(t((await copyText(citation.text)) ? 'toolbar.copied' : 'toolbar.copy-failed'));
  }

  return (
    <details className="cite" data-dismiss="">
      <summary>{t('toolbar.cite')}</summary>
      <div className="cite-panel">
        <p className="cite-text">{citation.text}</p>
        <div className="toolbar-group">
          <button type="button" onClick={copy}>
            {t('toolbar.copy')}
          </button>
          <a href={citation.risHref} download>
            {t('toolbar.ris')}
          </a>
          <span role="status">{notice}</span>
        </div>
      </div>
    </details>
  );
}
