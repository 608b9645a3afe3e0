import { useEffect, useEffectEvent, useState } from 'react';
import type { Card } from '../../content/display.ts';
import { checklistPath, MAX_SELECTION } from '../../content/paths.ts';
import { useBrowser } from '../../ui/interactive/browser-context.ts';
import { PrintButton, ShareButton } from '../../ui/interactive/Toolbar.tsx';
import { Empty, Notice } from '../../ui/Notice.tsx';
import { PageHeader } from '../../ui/PageHeader.tsx';
import { PrintOnly } from '../../ui/PrintOnly.tsx';
import { useSite } from '../../ui/site-context.ts';
import { Switch } from '../../ui/Tabs.tsx';
import { ScaleWall } from '../../ui/works/ScaleWall.tsx';
import { isAmong, setSelection, useSelection } from '../../ui/works/selection.ts';
import { Comparison } from './Comparison.tsx';
import { Lines } from './Lines.tsx';
import './checklist.css';

export const VIEWS = ['list', 'compare', 'scale'] as const;

export interface ChecklistData {
  screen: 'checklist';
  /** As the address gives them, the missing ones too. */
  ids: number[];
  works: (Card & { listedAs: number })[];
  artist: string;
  view: (typeof VIEWS)[number];
}

export function ChecklistScreen(given: ChecklistData) {
  const { t, locale, site } = useSite();
  const browser = useBrowser();
  const selected = useSelection((all) => all);
  // A change reaches the lines, the downloads and the link to share at once, and the address follows.
  const [edit, setEdit] = useState<{ from: number[]; ids: number[] }>();
  const ids = edit?.from === given.ids ? edit.ids : given.ids;
  const works = given.works.filter(({ listedAs }) => ids.includes(listedAs));
  const data = { ...given, ids, works };
  const { view } = data;

  async function save(next: number[]) {
    if (browser && !(await browser.replace(checklistPath(locale, next)))) browser.notify(t('checklist.not-saved'));
  }

  function change(next: number[]) {
    const isOwn = selected.length === ids.length && selected.every((one) => ids.includes(one));
    if (isOwn) setSelection(next);
    setEdit({ from: given.ids, ids: next });
    save(next);
  }

  const saveAgain = useEffectEvent(() => ids !== given.ids && save(ids));
  useEffect(() => {
    if (browser?.device.online) saveAgain();
  }, [browser?.device.online]);

  // With no works in its address, the page is the visitor's own selection.
  const showOwn = useEffectEvent(() => {
    if (ids.length === 0 && selected.length > 0) browser?.replace(checklistPath(locale, selected));
  });
  useEffect(() => {
    if (browser?.visit !== undefined) showOwn();
  }, [browser?.visit]);

  const missing = ids.length - works.length;
  const unsized = view === 'scale' ? works.filter(({ size }) => !size).length : 0;
  return (
    <div className="page checklist">
      <PageHeader title={t('checklist.title')} total={works.length || undefined} />
      {ids.length === 0 ? (
        <Empty message={t('checklist.empty')}>
          <p className="muted">{t('checklist.how', { limit: MAX_SELECTION })}</p>
          <a className="action underlined" href={site.worksHref}>
            {t('nav.works')}
          </a>
        </Empty>
      ) : (
        <>
          <PrintOnly className="checklist-artist" text={data.artist} />
          <Tools {...data} />
          {missing > 0 && <Notice>{t('checklist.missing', { count: missing })}</Notice>}
          {unsized > 0 && <Notice>{t('works.unsized', { count: unsized })}</Notice>}
          {view === 'list' && <Lines {...data} onChange={change} />}
          {view === 'compare' && <Comparison cards={works} />}
          {view === 'scale' && <ScaleWall cards={works} />}
        </>
      )}
    </div>
  );
}

function Tools(data: ChecklistData) {
  const { t, locale } = useSite();
  const { ids, works, view } = data;
  const hrefOf = (one: typeof view) => checklistPath(locale, ids, one === 'list' ? undefined : one);
  const offered = VIEWS.filter((one) => one !== 'scale' || one === view || works.some(({ size }) => size));
  const views = offered.map((one) => ({ label: t(`view.${one}`), href: hrefOf(one), active: one === view }));
  const file = (type: string) => checklistPath(locale, ids).replace('?', `.${type}?`);
  return (
    <div className="checklist-tools screen-only">
      <Switch label={t('view.label')} choices={views} />
      <div className="buttons">
        <ShareButton title={t('checklist.title')} path={hrefOf(view)} />
        <PrintButton className="button" />
        <a className="button" href={file('csv')} download>
          {t('checklist.csv')}
        </a>
        <a className="button" href={file('ris')} download>
          {t('checklist.ris')}
        </a>
        <Adopt {...data} />
      </div>
    </div>
  );
}

/** A list that someone sent never replaces the visitor's own selection: it can be added to it. */
function Adopt({ ids, works }: ChecklistData) {
  const { t } = useSite();
  const browser = useBrowser();
  const selected = useSelection((all) => all);
  const fresh = works.filter((work) => !isAmong(selected, work)).map(({ listedAs }) => listedAs);

  function add() {
    const all = [...selected, ...fresh];
    if (all.length <= MAX_SELECTION) setSelection(all);
    else browser?.notify(t('checklist.too-long', { limit: MAX_SELECTION, count: all.length }));
  }
  const drop = () =>
    setSelection(selected.filter((id) => !ids.includes(id) && !works.some((work) => isAmong([id], work))));

  const isNew = fresh.length > 0;
  return (
    <button type="button" className="button needs-script" onClick={isNew ? add : drop}>
      {t(isNew ? 'checklist.add' : 'checklist.clear')}
    </button>
  );
}
