import { z } from 'zod';

type Failure =
  'unreachable' | 'timeout' | 'too-large' | 'bad-answer' | 'rejected' | 'no-route' | 'not-found' | 'paused';

/** The content service gave no usable answer. The message is ours, never the service's. */
export class CmsError extends Error {
  override readonly name = 'CmsError';
  readonly failure: Failure;
  readonly status?: number;

  constructor(failure: Failure, message: string, status?: number) {
    super(message);
    this.failure = failure;
    this.status = status;
  }
}

export function failedWith(error: unknown, ...failures: Failure[]): boolean {
  return error instanceof CmsError && failures.includes(error.failure);
}

export interface Answer {
  body: unknown;
  total?: number;
  pages?: number;
  /** The JSON came after a PHP warning or a byte order mark. */
  noisy: boolean;
}

const MAX_JSON_STARTS = 8;
const restError = z.object({ code: z.string() });

function tryJson(text: string): { value: unknown } | undefined {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/** WordPress writes its JSON on one line, so anything that PHP printed first ends on or before that line. */
function findJson(text: string): { value: unknown } | undefined {
  const line = text.trimEnd().slice(text.trimEnd().lastIndexOf('\n') + 1);
  // A list inside a truncated answer must not pass for the answer.
  if (/^\s*\[?\{"/.test(line)) return tryJson(line.trim());
  const starts = line.matchAll(/(?<=^\s*|<br ?\/?>|<\/\w+>|line \d+)[[{]/g);
  for (let tries = 0; tries < MAX_JSON_STARTS; tries++) {
    const start = starts.next().value?.index;
    if (start === undefined) break;
    const json = tryJson(line.slice(start));
    if (json) return json;
  }
  return undefined;
}

function countIn(header: unknown): number | undefined {
  return typeof header === 'string' && /^\d+$/.test(header) ? Number(header) : undefined;
}

/** Turns an HTTP response into an answer, or throws the failure that it stands for. */
export function readAnswer(status: number, headers: Record<string, unknown>, text: string): Answer {
  const clean = tryJson(text);
  const json = clean ?? findJson(text);
  const noisy = !clean;
  if (status === 200) {
    if (!json) throw new CmsError('bad-answer', 'The answer is not JSON');
    return {
      noisy,
      body: json.value,
      total: countIn(headers['x-wp-total']),
      pages: countIn(headers['x-wp-totalpages']),
    };
  }
  const code = restError.safeParse(json?.value).data?.code;
  if (status === 400 && code?.endsWith('_invalid_page_number')) return { noisy, body: [], pages: 0 };
  if (status === 404 && code === 'rest_no_route') throw new CmsError('no-route', 'The service has no such route', 404);
  const words = `The service answered ${status}${code && /^\w{1,60}$/.test(code) ? ` ${code}` : ''}`;
  throw new CmsError(status === 404 && code === 'not_found' ? 'not-found' : 'rejected', words, status);
}
