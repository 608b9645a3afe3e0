import type { Kind } from '../../content/model.ts';
import { Icon } from '../../ui/Icon.tsx';
import { langOf } from '../../ui/language.ts';
import { useSite } from '../../ui/site-context.ts';
import type { ItemData } from './data.ts';
import './related.css';

/** An article's groups are its own content, so they are not called related. */
export function useGroupTitle(item: ItemData): (kind: Kind) => string {
  const { t } = useSite();
  return (kind) => (item.kind === 'article' ? t(`type.${kind}`) : t('item.related', { kind }));
}

/** Every group but works, which hang on a wall of their own. */
export function Related({ item }: { item: ItemData }) {
  const { t } = useSite();
  const groupTitle = useGroupTitle(item);
  const groups = item.related.filter((group) => group.kind !== 'works');
  if (groups.length === 0) return null;
  return (
    <section className="related" aria-label={t('global.relate-content')}>
      {groups.map(({ kind, items }) => (
        <div key={kind} data-section={kind}>
          <h2 className="note">{groupTitle(kind)}</h2>
          <ul>
            {items.map((card) => (
              <li key={card.id}>
                <a href={card.href}>
                  <Icon name="cross" />
                  <span className="related-title" lang={langOf(card.lang)}>
                    {card.title}
                  </span>
                  <span className="muted">{card.year}</span>
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
