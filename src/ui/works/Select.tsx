import { lazy, Suspense } from 'react';
import { useSite } from '../site-context.ts';
import { isAmong, type Selectable, toggle, useSelection } from './selection.ts';
import './select.css';

/** A small mark beside a work in a list, or with `worded` a button on its own page. */
export function SelectButton({ work, worded }: { work: Selectable & { title: string }; worded?: boolean }) {
  const { t } = useSite();
  const isSelected = useSelection((ids) => isAmong(ids, work));
  const label = t('select.button');
  return (
    <button
      type="button"
      className={`select needs-script ${worded ? 'button button-main' : 'select-mark'}`}
      aria-label={worded ? undefined : `${label} ${work.title}`}
      aria-pressed={isSelected}
      onClick={() => toggle(work)}
    >
      {worded && label}
    </button>
  );
}

const Tray = lazy(() =>
  import('./Tray.tsx').catch((error: unknown) => {
    console.warn('The selection cannot be shown', error);
    return { default: () => null };
  }),
);

/** Until a work is selected there is nothing to see, and nothing to load. */
export function SelectionTray() {
  return (
    useSelection((ids) => ids.length > 0) && (
      <Suspense>
        <Tray />
      </Suspense>
    )
  );
}
