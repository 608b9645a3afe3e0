import { CmsError } from '../answer.ts';

/** The parser's work grows with the square of the depth, and browsers flatten far less than this. */
export const MAX_DEPTH = 1000;

const CLOSED_IMPLICITLY = new Set(['li', 'dd', 'dt', 'table']);

/** Follows the open elements while a body is sanitised. */
export function trackNesting() {
  let depth = 0;
  let closable = 0;
  const follow = (step: number) => (name: string) => {
    depth += step;
    if (CLOSED_IMPLICITLY.has(name)) closable += step;
    if (depth > MAX_DEPTH) throw new CmsError('bad-answer', `A body is nested more than ${MAX_DEPTH} elements deep`);
  };
  return {
    hooks: { onOpenTag: follow(1), onCloseTag: follow(-1) },
    /** A browser may end a `div` early in a list or table, and its end tag would then close one of the page's own. */
    allowsDiv: () => closable === 0,
  };
}
