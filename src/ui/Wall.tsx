import type { Card } from '../content/display.ts';
import { detailsLine } from './details-line.ts';
import { Icon } from './Icon.tsx';
import { langOf } from './language.ts';
import { Picture } from './Picture.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { useSite } from './site-context.ts';
import './wall.css';

/** `across` is the length of the first row on a wide screen. */
const FORMS = {
  works: { size: 'waterfall', slot: '23vw', fit: 'stand', across: 4 },
  shelf: { size: 'waterfall', slot: '18vw', fit: 'stand', across: 5 },
  views: { size: 'grid', slot: '31vw', fit: 'cover', across: 3 },
  large: { size: 'hero', slot: '47vw', fit: 'stand', across: 2 },
} as const;

interface WallProps {
  form: keyof typeof FORMS;
  cards: Card[];
  /** The wall starts on the first screen. */
  priority?: boolean;
}

/** Pictures side by side on a common line, each above its label. */
export function Wall({ form, cards, priority }: WallProps) {
  const { t } = useSite();
  const { size, slot, fit, across } = FORMS[form];
  return (
    <ul className={`wall wall-${form}`}>
      {cards.map((card, index) => (
        <li key={card.id}>
          <a href={card.href}>
            <Picture
              picture={card.picture}
              alt={card.title}
              size={size}
              slot={slot}
              fit={fit}
              priority={priority && index < across}
              titled
            />
            <StatusBadge status={card.status} />
            <p className="wall-title" lang={langOf(card.lang)}>
              {card.title}
            </p>
            <p className="note">{describe(card)}</p>
            {card.kind === 'exhibition' && <p className="note">{card.date}</p>}
            {card.kind === 'brand' && (
              <span className="action">
                {t('global.readmore')}
                <Icon name="right" />
              </span>
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}

function describe(card: Card): string | undefined {
  if (card.kind === 'exhibition') return card.venue;
  if (card.kind === 'brand') return card.excerpt || card.year;
  return detailsLine(card.year, card.material || card.credit);
}
