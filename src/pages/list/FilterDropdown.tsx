import type { Choice, Filter } from '../../content/display.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useSite } from '../../ui/site-context.ts';
import { ChoiceLink } from '../../ui/Tabs.tsx';
import './filter-dropdown.css';

export function choicesOf(filter: Filter): Choice[] {
  return filter.groups.flatMap((group) => group.choices);
}

export function FilterDropdown({ filter }: { filter: Filter }) {
  const { t } = useSite();
  const active = choicesOf(filter).find((choice) => choice.active);
  return (
    // Sharing a name lets one dropdown close the others without a script.
    <details className={`dropdown dropdown-${filter.facet}`} name="filter" data-dismiss="">
      <summary className="action">
        <span className={active && 'muted'}>{t(`facet.${filter.facet}`)}</span>
        {active && <b>{active.label}</b>}
        <Icon name="down" />
      </summary>
      <div className="dropdown-panel">
        <ChoiceLink choice={{ label: t('global.all-filter'), href: filter.clearHref, active: !active }} />
        {filter.groups.map(({ label = '', choices }) => (
          <div key={label} className="dropdown-group">
            {label && <p className="note">{t('list.decade', { decade: label })}</p>}
            <div className="dropdown-choices">
              {choices.map((choice) => (
                <ChoiceLink key={choice.href} choice={choice} />
              ))}
            </div>
          </div>
        ))}
      </div>
    </details>
  );
}
