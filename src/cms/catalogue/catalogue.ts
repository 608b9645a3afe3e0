import { KINDS, type Kind } from '../../content/model.ts';
import type { Shelf } from './shelf.ts';

/** A summary of every published item, in memory. It fills in the background, a kind at a time. */
export class Catalogue {
  readonly #shelves = new Map<Kind, Shelf>();
  /** Items that pages have met and their shelf has not. */
  readonly #strangers = new Map(KINDS.map((kind) => [kind, new Set<number>()]));
  #announceReady = () => {};
  readonly whenReady = new Promise<void>((resolve) => {
    this.#announceReady = resolve;
  });

  get ready(): boolean {
    return this.#shelves.size === KINDS.length;
  }

  get size(): number {
    return [...this.#shelves.values()].reduce((sum, shelf) => sum + shelf.size, 0);
  }

  /** Undefined until the kind has been read. */
  shelf(kind: Kind): Shelf | undefined {
    return this.#shelves.get(kind);
  }

  meet(kind: Kind, id: number): void {
    if (this.shelf(kind)?.hasSeen(id) === false) this.#strangers.get(kind)?.add(id);
  }

  strangers(kind: Kind): number[] {
    return [...(this.#strangers.get(kind) ?? [])];
  }

  forgetStrangers(kind: Kind, ids: number[]): void {
    for (const id of ids) this.#strangers.get(kind)?.delete(id);
  }

  put(kind: Kind, shelf: Shelf): void {
    this.#shelves.set(kind, shelf);
    if (this.ready) this.#announceReady();
  }
}
