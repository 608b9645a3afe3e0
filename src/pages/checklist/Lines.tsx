import { type MouseEvent, useState } from 'react';
import type { Card } from '../../content/display.ts';
import { checklistPath } from '../../content/paths.ts';
import { inInches } from '../../content/size.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useBrowser } from '../../ui/interactive/browser-context.ts';
import { Picture } from '../../ui/Picture.tsx';
import { useSite } from '../../ui/site-context.ts';
import { detailsLine, langOf } from '../../ui/text.ts';
import { setSelection, useSelection } from '../../ui/works/selection.ts';
import { factOf } from '../../ui/works/WorksTable.tsx';
import type { ChecklistData } from './ChecklistScreen.tsx';
import { CHANGES, type Change, changed } from './order.ts';

const ICONS = { up: 'down', down: 'down', remove: 'close' } as const;

/** The illustrated list, whose lines can be moved and removed. */
export function Lines({ ids: given, works }: ChecklistData) {
  const { t, locale } = useSite();
  const browser = useBrowser();
  const selected = useSelection((all) => all);
  // A change shows at once, and the address follows.
  const [edit, setEdit] = useState<{ from: number[]; ids: number[] }>();
  const ids = edit?.from === given ? edit.ids : given;

  async function apply(event: MouseEvent, change: Change, id: number) {
    if (!browser) return;
    event.preventDefault();
    const next = changed(ids, change, id);
    const isOwn = selected.length === ids.length && selected.every((one) => ids.includes(one));
    if (isOwn) setSelection(next);
    setEdit({ from: given, ids: next });
    if (await browser.replace(checklistPath(locale, next))) return;
    browser.notify(t('checklist.not-saved'));
  }

  return (
    <form action={checklistPath(locale, [])}>
      <input type="hidden" name="works" value={ids.join()} />
      <ol className="checklist-lines">
        {ids.map((id, index) => {
          const work = works.find(({ listedAs }) => listedAs === id);
          const name = work?.title ?? t('checklist.missing-work', { id: String(id) });
          return (
            <li key={id}>
              <Picture picture={work?.picture} alt={name} size="small" slot="200px" fit="centre" titled priority />
              {work ? <Label work={work} /> : <p className="checklist-label muted">{name}</p>}
              <div className="checklist-buttons screen-only">
                {CHANGES.map((change) => (
                  <button
                    key={change}
                    type="submit"
                    name={change}
                    value={id}
                    aria-label={t(`checklist.${change}`, { name })}
                    aria-disabled={index === { up: 0, down: ids.length - 1, remove: -1 }[change]}
                    onClick={(event) => apply(event, change, id)}
                  >
                    <Icon name={ICONS[change]} />
                  </button>
                ))}
              </div>
            </li>
          );
        })}
      </ol>
    </form>
  );
}

function Label({ work }: { work: Card }) {
  const { t } = useSite();
  const { href, lang, title, year, material, size, collection, number } = work;
  return (
    <div className="checklist-label">
      <a className="checklist-title" href={href} lang={langOf(lang)}>
        {title}
      </a>
      <p>{detailsLine(year, material)}</p>
      {size && (
        <p>
          {factOf(work, 'size', t)} <span className="muted">{t('size.inches', { size: inInches(size) })}</span>
        </p>
      )}
      <p className="note">{detailsLine(collection, number && t('caption.number', { number }))}</p>
    </div>
  );
}
