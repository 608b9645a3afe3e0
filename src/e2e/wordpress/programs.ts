/** Child processes that cannot outlive the tests, however those end. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

export interface Server {
  /** The first group of the line that said it was ready. */
  announced: string;
  stop(): Promise<void>;
}

/** Debian keeps `mariadbd` where only root looks. */
export const PATH = `${process.env.PATH}:/usr/sbin`;
const env = { ...process.env, PATH };

/** Runs the command, and ends its own process group when our end of its standard input closes. */
const TETHER = 'exec 3<&0; (read -r _ <&3; kill 0) & exec "$@"';

export async function run(command: string, args: string[], { cwd = '.', input = '' } = {}): Promise<string> {
  const running = promisify(execFile)(command, args, { cwd, env });
  if (input) running.child.stdin?.end(input);
  return (await running).stdout;
}

export function startServer(command: string[], ready: RegExp, moreEnv: NodeJS.ProcessEnv = {}): Promise<Server> {
  const child = spawn('sh', ['-c', TETHER, 'sh', ...command], { detached: true, env: { ...env, ...moreEnv } });
  const closed = once(child, 'close');
  const stop = async () => {
    child.stdin.destroy();
    await closed;
  };
  return new Promise((resolve, reject) => {
    let output = '';
    child.stdout.resume();
    child.stderr.on('data', function watch(chunk: Buffer) {
      output += chunk;
      const match = ready.exec(output);
      if (!match) return;
      child.stderr.off('data', watch).resume();
      resolve({ announced: match[1] ?? '', stop });
    });
    closed.then(() => reject(new Error(`${command[0]} stopped before it was ready:\n${output}`)), reject);
  });
}

/** Removes the folder when the function that it returns is called, or else shortly after this process dies. */
export function removeInTheEnd(folder: string): () => Promise<void> {
  const script = 'read -r _ || sleep 3; rm -rf "$1"';
  const child = spawn('sh', ['-c', script, 'sh', folder], { detached: true, stdio: ['pipe', 'ignore', 'inherit'] });
  const closed = once(child, 'close');
  return async () => {
    child.stdin.end('\n');
    await closed;
  };
}
