import type { Card } from '../content/display.ts';
import { Row } from './Row.tsx';
import './news-list.css';

export function NewsList({ cards, priority }: { cards: Card[]; priority?: boolean }) {
  return (
    <ul className="rows news-list">
      {cards.map((card, index) => (
        <Row
          key={card.id}
          item={card}
          lead={card.date}
          title={card.title}
          text={card.excerpt}
          aside={card.category}
          thumbnail={{ alt: card.title, fit: 'stand', priority: priority && index < 3 }}
        />
      ))}
    </ul>
  );
}
