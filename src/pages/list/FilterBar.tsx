import type { Choice, Filter } from '../../content/display.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useSite } from '../../ui/site-context.ts';
import { ChoiceLink, Tabs } from '../../ui/Tabs.tsx';
import { choicesOf, FilterDropdown } from './FilterDropdown.tsx';
import './filter-bar.css';

export interface Narrowing {
  /** Starts with All. */
  tabs: Choice[];
  filters: Filter[];
  /** The label of a selection that no tab or filter shows: a tag, or a news category. */
  selection?: string;
  /** Other sections that have items with the selected tag. */
  elsewhere: Choice[];
  /** Present while anything besides a tab narrows the list. */
  clearHref?: string;
}

export function FilterBar({ tabs, filters, selection, elsewhere, clearHref }: Narrowing) {
  const { t } = useSite();
  const offered = filters.filter((filter) => choicesOf(filter).length > 0);
  const letters = offered.find((filter) => filter.facet === 'letter');
  const dropdowns = offered.filter((filter) => filter !== letters);
  return (
    <div className="screen-only">
      <div className={dropdowns.length === 1 && !clearHref ? 'filter-bar filter-bar-single' : 'filter-bar'}>
        <Tabs label={t('list.tabs')} choices={tabs} />
        <div className="filters">
          {dropdowns.map((filter) => (
            <FilterDropdown key={filter.facet} filter={filter} />
          ))}
          {clearHref && (
            <a className="action muted" href={clearHref}>
              {t('global.clear-filter')}
            </a>
          )}
        </div>
      </div>
      {letters && (
        <div className="letter-index">
          <Tabs
            label={t('facet.letter')}
            choices={choicesOf(letters).map((choice) =>
              choice.active ? { ...choice, href: letters.clearHref } : choice,
            )}
          />
        </div>
      )}
      {selection && (
        <div className="selection">
          <a className="choice selection-chip" href={clearHref}>
            {selection}
            <span className="visually-hidden">{t('global.clear-filter')}</span>
            <Icon name="close" />
          </a>
          {elsewhere.length > 0 && <span className="muted">{t('list.elsewhere')}</span>}
          {elsewhere.map((choice) => (
            <ChoiceLink key={choice.href} choice={choice} />
          ))}
        </div>
      )}
    </div>
  );
}
