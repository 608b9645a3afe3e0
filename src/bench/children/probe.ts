/** Loaded into every child with `--import`, so that all servers are measured in the same way. */
import { answer } from './answer.ts';

answer('usage', () => {
  const { user, system } = process.cpuUsage();
  return { cpuMicros: user + system, memoryMb: process.memoryUsage.rss() / 1e6 };
});

// However the benchmark ends, its children end with it.
process.on('disconnect', () => process.exit());
