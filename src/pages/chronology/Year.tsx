import type { Card } from '../../content/display.ts';
import type { Section } from '../../content/model.ts';
import { detailsLine } from '../../ui/details-line.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { useSite } from '../../ui/site-context.ts';

/** The first few of a year's items in one section, and the way to all of them. */
export interface YearGroup {
  section: Section;
  items: Pick<Card, 'id' | 'href' | 'title' | 'picture' | 'venue'>[];
  total: number;
  href: string;
}

export interface ChronologyYear {
  year: string;
  works?: YearGroup;
  /** Exhibitions, publications and texts, where the year has any. */
  events: YearGroup[];
}

export function Year({ year, works, events, priority }: ChronologyYear & { priority: boolean }) {
  const { t } = useSite();
  return (
    <section className="year">
      <h2 className="title">{year}</h2>
      {works && (
        <div className="year-works">
          <div className="year-strip">
            {works.items.map(({ id, href, title, picture }) => (
              <a key={id} href={href} title={title} aria-label={title}>
                <Picture picture={picture} alt={title} size="small" slot="12vw" fit="stand" priority={priority} />
              </a>
            ))}
          </div>
          <AllLink group={works} />
        </div>
      )}
      <div className="year-events">
        {events.map((group) => (
          <ul key={group.section} data-section={group.section}>
            {group.items.map(({ id, href, title, venue }) => (
              <li key={id}>
                <a className="year-event" href={href}>
                  <Icon name="cross" />
                  <p>{title}</p>
                  <p className="note">{detailsLine(t('chronology.kind', { section: group.section }), venue)}</p>
                </a>
              </li>
            ))}
            {group.total > group.items.length && (
              <li className="year-more">
                <AllLink group={group} />
              </li>
            )}
          </ul>
        ))}
      </div>
    </section>
  );
}

function AllLink({ group }: { group: YearGroup }) {
  const { t } = useSite();
  return (
    <a className="action note" href={group.href}>
      {t('chronology.all', { count: group.total, section: group.section })}
      <Icon name="right" />
    </a>
  );
}
