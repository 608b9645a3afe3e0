import { localePath } from '../content/paths.ts';
import { Icon } from './Icon.tsx';
import { useSite } from './site-context.ts';
import './chronology-link.css';

export function ChronologyLink() {
  const { locale, t } = useSite();
  return (
    <a className="chronology-link screen-only" href={localePath(locale, 'chronology')}>
      <div>
        <p className="title">{t('nav.chronology')}</p>
        <p className="muted">{t('chronology.summary')}</p>
      </div>
      <Icon name="right" />
    </a>
  );
}
