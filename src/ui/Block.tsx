import type { ReactNode } from 'react';
import type { Kind } from '../content/model.ts';
import { Icon } from './Icon.tsx';
import { useSite } from './site-context.ts';
import './block.css';

interface BlockProps {
  kind: Kind;
  title: string;
  /** Where to see all of them. */
  href?: string;
  children: ReactNode;
}

/** A part of a page under a rule, marked with its section's cross. */
export function Block({ kind, title, href, children }: BlockProps) {
  const { t } = useSite();
  return (
    <section className="block" data-section={kind}>
      <div className="block-heading">
        <h2>
          <Icon name="cross" />
          {title}
        </h2>
        {href && (
          <a className="action" href={href}>
            {t('global.show-all')}
            <span className="visually-hidden">{t(`type.${kind}`)}</span>
            <Icon name="right" />
          </a>
        )}
      </div>
      {children}
    </section>
  );
}
