import { Children } from 'react';
import type { Card } from '../../content/display.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { useSite } from '../../ui/site-context.ts';
import { SelectButton } from '../../ui/works/Select.tsx';

/** A text cut at the edges of its matches: the parts at odd positions are the matches. */
export type Marked = string[];

export interface SearchResult extends Pick<Card, 'id' | 'twin' | 'kind' | 'href' | 'picture' | 'date'> {
  title: Marked;
  /** Its author, venue or material, and any other fact that matched. */
  facts: Marked;
  /** The sentence that matched, or else the start of the text. */
  passage: Marked;
}

export function SearchResults({ results }: { results: SearchResult[] }) {
  const { t } = useSite();
  return (
    <ul className="search-results">
      {results.map(({ id, twin, kind, href, picture, date, title, facts, passage }, index) => (
        <li key={id} data-section={kind}>
          <a className="result" href={href}>
            <div className="result-text">
              <p className="result-title">{withMarks(title)}</p>
              {facts.some(Boolean) && <p className="note">{withMarks(facts)}</p>}
              {passage.some(Boolean) && <p className="result-passage">{withMarks(passage)}</p>}
            </div>
            <p className="result-kind">
              <span>
                <Icon name="cross" />
                {t(`type.${kind}`)}
              </span>{' '}
              <span className="note">{date}</span>
            </p>
            {picture && (
              <Picture
                picture={picture}
                alt={title.join('')}
                size="small"
                slot="150px"
                fit="stand"
                priority={index < 3}
                titled
              />
            )}
          </a>
          {kind === 'works' && <SelectButton work={{ id, twin, title: title.join('') }} />}
        </li>
      ))}
    </ul>
  );
}

function withMarks(parts: Marked) {
  return Children.map(parts, (part, index) => (index % 2 === 1 ? <mark>{part}</mark> : part));
}
