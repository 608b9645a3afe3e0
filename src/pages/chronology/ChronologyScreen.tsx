import { Empty } from '../../ui/Notice.tsx';
import { PageHeader } from '../../ui/PageHeader.tsx';
import { useSite } from '../../ui/site-context.ts';
import { type ChronologyYear, Year } from './Year.tsx';
import './chronology.css';

export interface ChronologyData {
  screen: 'chronology';
  /** Newest first. A decade is named by its first year. */
  decades: { decade: string; years: ChronologyYear[] }[];
}

export function ChronologyScreen({ decades }: ChronologyData) {
  const { t } = useSite();
  return (
    <div className="page chronology">
      <PageHeader title={t('nav.chronology')}>
        <p className="muted">{t('chronology.summary')}</p>
      </PageHeader>
      {decades.length === 0 ? (
        <Empty />
      ) : (
        <nav className="decades screen-only" aria-label={t('chronology.decades')}>
          {decades.map(({ decade }) => (
            <a key={decade} className="action" href={`#decade-${decade}`}>
              {t('list.decade', { decade })}
            </a>
          ))}
        </nav>
      )}
      {decades.map(({ decade, years }) => (
        <div key={decade} id={`decade-${decade}`} className="decade">
          {years.map((year) => (
            <Year key={year.year} {...year} />
          ))}
        </div>
      ))}
    </div>
  );
}
