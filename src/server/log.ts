import pino, { type Logger } from 'pino';
import type { Settings } from './settings/settings.ts';

const pretty = process.stdout.isTTY && (await import('pino-pretty')).default;

/** JSON lines, or readable ones in a terminal. */
export function createLog({ LOG_LEVEL }: Settings): Logger {
  const options = {
    level: LOG_LEVEL,
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level: string) => ({ level }) },
    // An error's own properties can hold request options, and with them credentials.
    serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : String(error)) },
  };
  return pretty ? pino(options, pretty({ singleLine: true, sync: true, ignore: 'pid,event' })) : pino(options);
}
