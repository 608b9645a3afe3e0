/** What every route is given, and what it gives back. */
import type { Store } from './store.ts';

export interface Call {
  store: Store;
  /** The WordPress address, `http://host/cms`. */
  home: string;
  /** Free Polylang neither filters posts nor adds `lang` and `translations`. */
  polylang: 'pro' | 'free';
  query: URLSearchParams;
}

export interface Answer {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
}

export class RestError extends Error {
  readonly answer: Answer;

  constructor(status: number, code: string, message: string, data: object = {}) {
    super(message);
    this.answer = { status, body: { code, message, data: { status, ...data } } };
  }
}
