import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../content/log.ts';
import { isSection, KINDS, type Kind, SECTIONS } from '../../content/model.ts';
import { failedWith, messageOf } from '../errors.ts';
import { MINUTE, type Source } from '../reader.ts';
import { tag } from '../tags.ts';
import { touchedTags } from './changes.ts';
import { Shelf } from './shelf.ts';
import { Survey } from './survey.ts';
import { sweep } from './sweep.ts';

const SWEEP_ANYWAY_MS = 15 * MINUTE;
// `modified` counts in seconds, so a second save within the same one would never be noticed.
const SETTLE_MS = 1200;
const FIRST_LOAD_RETRY_MS = 3000;

/** Fills the catalogue and keeps it current. `onChange` gets the tags of whatever went out of date. */
export function watchContent(source: Source, log: Log, onChange: (tags: ReadonlySet<string>) => void): () => void {
  const { catalogue, transport, links, options } = source;
  const timers = new Map<Kind, NodeJS.Timeout>();
  let stopped = false;

  function fillShelf(kind: Kind, shelf: Shelf): void {
    catalogue.put(kind, shelf);
    if (!catalogue.ready) return;
    log.info({ event: 'catalogue.ready', items: catalogue.size }, 'The catalogue is ready');
    onChange(new Set([tag.provisional]));
  }

  /** Resolves to whether every item could be read. */
  async function update(kind: Kind, survey: Survey): Promise<boolean> {
    const before = catalogue.shelf(kind);
    if (before) await sleep(SETTLE_MS, undefined, { ref: false });
    const { shelf, changedIds, whole } = await sweep(survey, before);
    if (!before) fillShelf(kind, shelf);
    else if (changedIds.length > 0) {
      catalogue.put(kind, shelf);
      log.info({ event: 'catalogue.changed', kind, items: changedIds.length }, 'Content changed');
      onChange(touchedTags(kind, changedIds, before, shelf));
    }
    return whole;
  }

  /** An item published and withdrawn between two polls moves no signature, but a page may have shown it. */
  function dismiss(kind: Kind, strangerIds: number[]): void {
    const gone = strangerIds.filter((id) => !catalogue.shelf(kind)?.hasSeen(id));
    catalogue.forgetStrangers(kind, strangerIds);
    if (gone.length > 0) onChange(new Set([tag.kind(kind), ...gone.map(tag.item)]));
  }

  /** A studio need not have every type, and a minor one that fails must not keep the catalogue from being ready. */
  function canDoWithout(kind: Kind, error: unknown): boolean {
    return failedWith(error, 'no-route') || (!isSection(kind) && SECTIONS.every((section) => catalogue.shelf(section)));
  }

  function watch(kind: Kind): void {
    const survey = new Survey(kind, transport.caller('catalogue', log), { links, log });
    let swept = { signature: '', at: 0 };
    const poll = async () => {
      try {
        const strangerIds = catalogue.strangers(kind);
        const signature = await survey.signature();
        if (signature !== swept.signature || Date.now() - swept.at > SWEEP_ANYWAY_MS) {
          if (await update(kind, survey)) swept = { signature, at: Date.now() };
        }
        dismiss(kind, strangerIds);
      } catch (error) {
        if (!catalogue.shelf(kind) && canDoWithout(kind, error)) fillShelf(kind, new Shelf());
        const level = stopped || failedWith(error, 'backing-off', 'no-route') ? 'debug' : 'warn';
        log[level]({ event: 'catalogue.failed', kind }, messageOf(error));
      }
      const waitMs = catalogue.shelf(kind) ? options.pollMs : Math.min(options.pollMs, FIRST_LOAD_RETRY_MS);
      if (!stopped) timers.set(kind, setTimeout(poll, waitMs).unref());
    };
    void poll();
  }

  KINDS.forEach(watch);
  return () => {
    stopped = true;
    for (const timer of timers.values()) clearTimeout(timer);
  };
}
