/** Which processes run on which cores. Values are lists as `taskset -c` takes them. */
import { execFileSync, spawnSync } from 'node:child_process';

export interface Cores {
  /** The one core of the server that is measured. */
  server: string;
  /** For the load generator and the content service. */
  others: string;
  two: string;
  all: string;
}

/** Undefined where there is no `taskset`. */
export function findCores(): Cores | undefined {
  const { status, stdout } = spawnSync('taskset', ['-cp', String(process.pid)], { encoding: 'utf8' });
  if (status !== 0) return undefined;
  const cores = [...stdout.slice(stdout.lastIndexOf(' ')).matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
    ([, from, to = from]) => Array.from({ length: Number(to) - Number(from) + 1 }, (_, index) => Number(from) + index),
  );
  const server = String(cores.at(-1));
  return { server, others: cores.slice(0, -1).join() || server, two: cores.slice(-2).join(), all: cores.join() };
}

export function pinned(command: string[], cores?: string): string[] {
  return cores ? ['taskset', '-c', cores, ...command] : command;
}

/** Moves this process, with all its threads. */
export function moveTo(cores?: string): void {
  if (cores) execFileSync('taskset', ['-acp', cores, String(process.pid)], { stdio: 'ignore' });
}
