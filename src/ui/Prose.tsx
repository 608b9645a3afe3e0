import type { SafeHtml } from '../content/model.ts';
import './prose.css';
import './prose-blocks.css';
import './prose-styles.css';

/** A body from the content service. A `standfirst` is set larger, ahead of the body. */
export function Prose({ html, lang, standfirst }: { html: SafeHtml; lang?: string; standfirst?: boolean }) {
  if (!html) return null;
  return (
    <div
      className={standfirst ? 'prose prose-standfirst' : 'prose prose-body'}
      lang={lang}
      data-body={standfirst ? undefined : ''}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
