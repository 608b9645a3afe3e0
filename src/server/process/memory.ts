import { constants, PerformanceObserver } from 'node:perf_hooks';
import v8 from 'node:v8';

const ROOMY_HEAP_BYTES = 110e6;
const LEAST_GROWTH_PERCENT = 30;

function longLivedBytes(): number {
  const spaces = v8.getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith('new_'));
  return spaces.reduce((sum, { space_used_size }) => sum + space_used_size, 0);
}

/**
 * On a machine with memory to spare, V8 lets garbage grow to four times what is in use. A fixed low ratio would keep a
 * large studio level but make a small one render a third slower, so the ratio falls as the heap fills.
 */
export function restrainMemory(): void {
  const adjust = () => {
    const percent = Math.max(LEAST_GROWTH_PERCENT, Math.round(100 * (ROOMY_HEAP_BYTES / longLivedBytes() - 1)));
    v8.setFlagsFromString(`--heap-growing-percent=${percent}`);
  };
  new PerformanceObserver((list) => {
    const kinds = list.getEntries().map((entry) => (entry as { detail?: { kind: number } }).detail?.kind);
    if (kinds.includes(constants.NODE_PERFORMANCE_GC_MAJOR)) adjust();
  }).observe({ entryTypes: ['gc'] });
}
