import { KINDS, type Kind } from '../../content/model.ts';
import type { Shelf } from './shelf.ts';

/** A summary of every published item, in memory. It fills in the background, a kind at a time. */
export class Catalogue {
  readonly #shelves = new Map<Kind, Shelf>();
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

  put(kind: Kind, shelf: Shelf): void {
    this.#shelves.set(kind, shelf);
    if (this.ready) this.#announceReady();
  }
}
