/** The calls that keep one kind's shelf current. */
import { z } from 'zod';
import type { Kind } from '../../content/model.ts';
import { messageOf } from '../errors.ts';
import { relatedIdsOf } from '../parse/related.ts';
import { isPublic, postRow, summaryOf } from '../parse/summary.ts';
import { id, type ParseContext, parseRows, raw } from '../parse/values.ts';
import { everyPage, MAX_PER_PAGE } from '../queries/every-page.ts';
import { POST_TYPES, relationFields, summaryFields } from '../schema.ts';
import type { Call } from '../transport/transport.ts';
import { fold } from './fold.ts';
import type { Entry } from './shelf.ts';

const SLOW_MS = 4000;
const LARGE_BYTES = 2_000_000;

const stampRow = z.object({ id, modified: raw });

export class Survey {
  readonly #kind: Kind;
  readonly #path: string;
  readonly #call: Call;
  readonly #context: ParseContext;
  readonly #failedAlone = new Set<number>();
  #batchSize = MAX_PER_PAGE;

  constructor(kind: Kind, call: Call, context: ParseContext) {
    this.#kind = kind;
    this.#path = POST_TYPES[kind].path;
    this.#call = call;
    this.#context = context;
  }

  /** Moves whenever an item is added, edited or removed. */
  async signature(): Promise<string> {
    const { body, total } = await this.#call(this.#path, {
      _fields: 'id,modified',
      orderby: 'modified',
      order: 'desc',
      perPage: 1,
    });
    return JSON.stringify([total, parseRows(body, stampRow, this.#context.log)]);
  }

  async stamps(): Promise<Map<number, string>> {
    const params = { _fields: 'id,modified', orderby: 'id', order: 'asc' };
    const parse = (body: unknown) => parseRows(body, stampRow, this.#context.log);
    const rows = await everyPage(this.#call, this.#path, params, parse);
    return new Map(rows.map((row) => [row.id, row.modified]));
  }

  /** The public items among these ids, two batches at a time. */
  async entries(ids: number[]): Promise<{ entries: Entry[]; skippedIds: Set<number> }> {
    const waiting = [...ids];
    const entries: Entry[] = [];
    const skippedIds = new Set<number>();
    const work = async () => {
      while (waiting.length > 0) {
        const batch = waiting.splice(0, this.#batchSize);
        try {
          entries.push(...(await this.#readBatch(batch)));
        } catch (error) {
          if (await this.#isWorthRetrying(batch, error)) waiting.unshift(...batch);
          else for (const id of batch) skippedIds.add(id);
        }
      }
    };
    await Promise.all([work(), work()]).finally(() => waiting.splice(0));
    return { entries, skippedIds };
  }

  /** Throws when the fault is the service's and not the batch's. */
  async #isWorthRetrying(batch: number[], error: unknown): Promise<boolean> {
    await this.signature();
    this.#batchSize = Math.ceil(batch.length / 2);
    const [id = 0] = batch;
    if (batch.length > 1) return true;
    if (!this.#failedAlone.delete(id)) {
      this.#failedAlone.add(id);
      return true;
    }
    // One item that WordPress cannot answer for must not keep all the others out of the catalogue.
    this.#context.log.warn({ event: 'catalogue.skipped', kind: this.#kind, id }, messageOf(error));
    return false;
  }

  async #readBatch(include: number[]): Promise<Entry[]> {
    const kind = this.#kind;
    const _fields = [summaryFields(kind), ...relationFields(kind)].join();
    const { body, ms, bytes } = await this.#call(this.#path, {
      _fields,
      include,
      orderby: 'include',
      perPage: include.length,
    });
    if (ms > SLOW_MS || bytes > LARGE_BYTES) this.#batchSize = Math.ceil(include.length / 2);
    else if (ms < SLOW_MS / 4 && bytes < LARGE_BYTES / 4) this.#batchSize = Math.min(this.#batchSize * 2, MAX_PER_PAGE);
    return parseRows(body, postRow, this.#context.log)
      .filter(isPublic)
      .map((row) => {
        const summary = summaryOf(kind, row, this.#context);
        const foldedDetails = fold([summary.curator, summary.venue, summary.credit, summary.excerpt].join(' '));
        return Object.assign(summary, {
          relatedIds: relatedIdsOf(kind, row),
          foldedTitle: fold(summary.title),
          foldedDetails,
        });
      });
  }
}
