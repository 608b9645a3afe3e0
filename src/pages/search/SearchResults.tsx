import { Children } from 'react';
import type { Card } from '../../content/display.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Row } from '../../ui/Row.tsx';
import { useSite } from '../../ui/site-context.ts';

/** A text cut at the edges of its matches: the parts at odd positions are the matches. */
export type Marked = string[];

export interface SearchResult extends Pick<Card, 'id' | 'kind' | 'href' | 'picture' | 'date'> {
  title: Marked;
  /** The curator, venue, material, year or excerpt that explains the match. */
  context: Marked;
}

export function SearchResults({ results }: { results: SearchResult[] }) {
  const { t } = useSite();
  return (
    <ul className="rows search-results">
      {results.map((result, index) => (
        <Row
          key={result.id}
          item={result}
          lead={
            <>
              <Icon name="cross" />
              {t(`type.${result.kind}`)}
            </>
          }
          title={withMarks(result.title)}
          text={result.context.some(Boolean) && withMarks(result.context)}
          aside={result.date}
          thumbnail={{ alt: result.title.join(''), fit: 'stand', priority: index < 3 }}
        />
      ))}
    </ul>
  );
}

function withMarks(parts: Marked) {
  return Children.map(parts, (part, index) => (index % 2 === 1 ? <mark>{part}</mark> : part));
}
