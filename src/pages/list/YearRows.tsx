import type { Card } from '../../content/display.ts';
import { detailsLine } from '../../ui/details-line.ts';
import { Row } from '../../ui/Row.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import { useSite } from '../../ui/site-context.ts';
import './year-rows.css';

/** A label is shown only on the first of the rows that share it. */
function onceEach(labels: string[]): (string | undefined)[] {
  return labels.map((label, index) => (label === labels[index - 1] ? undefined : label));
}

export function ExhibitionRows({ cards }: { cards: Card[] }) {
  const { t } = useSite();
  const leads = onceEach(cards.map(({ status, year }) => (status && status !== 'past' ? t(`list.${status}`) : year)));
  return (
    <ul className="rows year-rows">
      {cards.map((card, index) => (
        <Row
          key={card.id}
          item={card}
          lead={leads[index]}
          title={card.title}
          text={card.venue}
          aside={
            <>
              <span className="year-rows-dates">{card.date}</span>
              <StatusBadge status={card.status} />
            </>
          }
          thumbnail={{ alt: card.title, fit: 'cover', priority: index < 3 }}
        />
      ))}
    </ul>
  );
}

export function TextIndex({ cards }: { cards: Card[] }) {
  const leads = onceEach(cards.map((card) => card.year));
  return (
    <ul className="rows year-rows text-index">
      {cards.map((card, index) => (
        <Row
          key={card.id}
          item={card}
          lead={leads[index]}
          title={card.title}
          text={card.excerpt}
          aside={detailsLine(card.authors, card.category, card.material, card.credit)}
        />
      ))}
    </ul>
  );
}
