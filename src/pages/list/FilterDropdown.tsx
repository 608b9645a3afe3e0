import type { ReactNode } from 'react';
import type { Choice, Filter } from '../../content/display.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useSite } from '../../ui/site-context.ts';
import { ChoiceLink } from '../../ui/Tabs.tsx';
import './filter-dropdown.css';

function Dropdown({ name, label, children }: { name: string; label: ReactNode; children: ReactNode }) {
  return (
    // Sharing a name lets one dropdown close the others without a script.
    <details className={`dropdown dropdown-${name}`} name="filter" data-dismiss="">
      <summary className="action">
        {label}
        <Icon name="down" />
      </summary>
      <div className="dropdown-panel">{children}</div>
    </details>
  );
}

const links = (choices: Choice[]) => choices.map((choice) => <ChoiceLink key={choice.href} choice={choice} />);

export function FilterDropdown({ filter }: { filter: Filter }) {
  const { t } = useSite();
  const { facet, value, clearHref, groups } = filter;
  const name = t(`facet.${facet}`);
  return (
    <Dropdown name={facet} label={value ? <b>{name}</b> : name}>
      {filter.ranges && <RangeForm {...filter} />}
      <ChoiceLink choice={{ label: t('global.all-filter'), href: clearHref, active: !value }} />
      {groups.map(({ label = '', all, choices }) => (
        <div key={label} className="dropdown-group">
          {all ? <ChoiceLink choice={all} /> : label && <p className="note">{label}</p>}
          <div className="dropdown-choices">{links(choices)}</div>
        </div>
      ))}
    </Dropdown>
  );
}

export function SortDropdown({ choices }: { choices: Choice[] }) {
  const { t } = useSite();
  const label = (
    <span>
      <span className="visually-hidden">{t('sort.label')} </span>
      {choices.find(({ active }) => active)?.label}
    </span>
  );
  return (
    <Dropdown name="sort" label={label}>
      {links(choices)}
    </Dropdown>
  );
}

function RangeForm({ clearHref, ranges = [] }: Filter) {
  const { t } = useSite();
  const [action, query] = clearHref.split('?');
  return (
    <form className="ranges" action={action}>
      {[...new URLSearchParams(query)].map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {ranges.map(({ name, bounds }) => (
        <p key={name}>
          <span className="note">{t(`range.${name}`)}</span>
          {bounds.map(([bound, value], index) => {
            const end = t(index === 0 ? 'range.from' : 'range.to');
            const label = `${t(`range.${name}`)} ${end}`;
            return (
              <input
                key={bound}
                name={bound}
                defaultValue={value}
                placeholder={end}
                aria-label={label}
                inputMode="decimal"
              />
            );
          })}
        </p>
      ))}
      <button type="submit" className="button button-main">
        {t('range.apply')}
      </button>
    </form>
  );
}
