import { onTestFinished, vi } from 'vitest';

/** Moves `Date.now` forward for the rest of the test. Timers keep running at their own pace. */
export function skipAhead(ms: number): void {
  const earlier = vi.isMockFunction(Date.now) ? vi.mocked(Date.now).getMockImplementation() : undefined;
  const now = earlier ?? Date.now.bind(Date);
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => now() + ms);
  onTestFinished(() => spy.mockRestore());
}
