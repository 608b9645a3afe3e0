type Failure =
  'unreachable' | 'timeout' | 'too-large' | 'bad-answer' | 'rejected' | 'no-route' | 'busy' | 'backing-off';

/** The content service gave no usable answer. The message is ours, never the service's. */
export class CmsError extends Error {
  override readonly name = 'CmsError';
  readonly failure: Failure;

  constructor(failure: Failure, message: string) {
    super(message);
    this.failure = failure;
  }
}

export function failedWith(error: unknown, ...failures: Failure[]): boolean {
  return error instanceof CmsError && failures.includes(error.failure);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
