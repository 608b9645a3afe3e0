import type { Card } from '../../content/display.ts';
import { Picture } from '../../ui/Picture.tsx';
import { useSite } from '../../ui/site-context.ts';
import { langOf } from '../../ui/text.ts';
import { factOf, factsAmong } from '../../ui/works/WorksTable.tsx';

/** Works side by side, with like facts on a level. */
export function Comparison({ cards }: { cards: Card[] }) {
  const { t } = useSite();
  const facts = factsAmong(cards);
  return (
    <ul className="comparison">
      {cards.map((card) => (
        <li key={card.id}>
          <a href={card.href}>
            <Picture picture={card.picture} alt={card.title} size="waterfall" slot="45vw" fit="stand" titled />
            <p className="checklist-title" lang={langOf(card.lang)}>
              {card.title}
            </p>
          </a>
          <dl>
            {facts.map((fact) => (
              <div key={fact}>
                <dt className="note">{t(`fact.${fact}`)}</dt>
                <dd>{factOf(card, fact, t) || '–'}</dd>
              </div>
            ))}
          </dl>
        </li>
      ))}
    </ul>
  );
}
