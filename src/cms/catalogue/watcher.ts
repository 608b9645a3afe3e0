import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../content/log.ts';
import { KINDS, type Kind } from '../../content/model.ts';
import { failedWith, messageOf } from '../errors.ts';
import { MINUTE, type Source } from '../reader.ts';
import { tag } from '../tags.ts';
import { touchedTags } from './changes.ts';
import { Shelf } from './shelf.ts';
import { Survey } from './survey.ts';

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

  async function sweep(kind: Kind, survey: Survey): Promise<void> {
    const before = catalogue.shelf(kind);
    const stamps = await survey.stamps();
    const edited = [...stamps.keys()].filter((id) => stamps.get(id) !== before?.stamps.get(id));
    // Pages shift when an item goes during the sweep, so a missing id is asked for before it counts as gone.
    const missing = [...(before?.stamps.keys() ?? [])].filter((id) => !stamps.has(id));
    const changedIds = [...edited, ...missing];
    if (before && changedIds.length === 0) return;

    const entries = new Map(before?.entries);
    for (const id of changedIds) entries.delete(id);
    for (const entry of await survey.entries(changedIds)) {
      entries.set(entry.id, entry);
      if (!stamps.has(entry.id)) stamps.set(entry.id, '');
    }
    const after = new Shelf(entries, stamps);
    if (!before) return fillShelf(kind, after);
    catalogue.put(kind, after);
    log.info({ event: 'catalogue.changed', kind, items: changedIds.length }, 'Content changed');
    onChange(touchedTags(kind, changedIds, before, after));
  }

  function watch(kind: Kind): void {
    const survey = new Survey(kind, transport.caller('catalogue', log), { links, log });
    let swept = { signature: '', at: 0 };
    const poll = async () => {
      try {
        const signature = await survey.signature();
        if (signature !== swept.signature || Date.now() - swept.at > SWEEP_ANYWAY_MS) {
          if (catalogue.shelf(kind)) await sleep(SETTLE_MS, undefined, { ref: false });
          await sweep(kind, survey);
          swept = { signature, at: Date.now() };
        }
      } catch (error) {
        // A studio need not have every type. One that vanishes later is a fault, and its shelf stays.
        if (failedWith(error, 'no-route') && !catalogue.shelf(kind)) fillShelf(kind, new Shelf());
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
