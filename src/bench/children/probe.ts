/** Loaded into every child with `--import`, so that all servers are measured in the same way. */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { answer } from './answer.ts';

answer('usage', () => {
  const { user, system } = process.cpuUsage();
  return { cpuMicros: user + system, memoryMb: process.memoryUsage.rss() / 1e6 };
});

const delay = monitorEventLoopDelay({ resolution: 5 });
// Timing starts at the first question, as its timer would otherwise add to every server's processor time.
answer('stall', () => {
  const longestMs = delay.max / 1e6;
  delay.reset();
  delay.enable();
  return longestMs;
});

// However the benchmark ends, its children end with it.
process.on('disconnect', () => process.exit());
