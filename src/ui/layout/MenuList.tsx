import type { ReactNode } from 'react';
import type { MenuEntry } from '../../content/model.ts';
import { Icon } from '../Icon.tsx';
import { useSite } from '../site-context.ts';

interface MenuListProps {
  section?: MenuEntry['section'];
  /** Comes before each top-level label. */
  mark?: ReactNode;
}

/** The menu's entries, as both the navbar and the phone menu hold them. */
export function MenuList({ section, mark }: MenuListProps) {
  const { site, t } = useSite();
  return (
    <ul className="menu-list">
      {site.menu.map((entry) => (
        <li key={entry.id} data-section={entry.section ?? ''}>
          <MenuLink entry={entry} current={section && entry.section === section} mark={mark} />
          {entry.children.length > 0 && (
            <details data-dismiss="">
              <summary aria-label={t('nav.submenu', { name: entry.label })}>
                <Icon name="down" />
              </summary>
              <Submenu entries={entry.children} />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

function MenuLink({ entry, current, mark }: { entry: MenuEntry; current?: boolean; mark?: ReactNode }) {
  if (!entry.href) {
    return (
      <span
        className={entry.children.length > 0 ? 'menu-link' : 'menu-link muted'}
        title={entry.description || undefined}
      >
        {mark}
        {entry.label}
      </span>
    );
  }
  return (
    <a
      className="menu-link"
      href={entry.href}
      title={entry.description || undefined}
      aria-current={current || undefined}
      {...(entry.external && { target: '_blank', rel: 'noopener' })}
    >
      {mark}
      {entry.label}
      {entry.external && <Icon name="external" />}
    </a>
  );
}

function Submenu({ entries }: { entries: MenuEntry[] }) {
  return (
    <ul className="submenu">
      {entries.map((entry) => (
        <li key={entry.id}>
          <MenuLink entry={entry} />
          {entry.children.length > 0 && <Submenu entries={entry.children} />}
        </li>
      ))}
    </ul>
  );
}
