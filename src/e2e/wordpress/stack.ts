/** A real WordPress holding a studio: Debian's packages, on loopback, in a temporary folder. */
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HOME, type Studio, type StudioPost } from '../../demo/studio.ts';
import { PATH, removeInTheEnd, run, type Server, startServer } from './programs.ts';
import { writeUploads } from './uploads.ts';

export interface WordPress {
  /** `http://127.0.0.1:PORT/cms/wp-json` */
  url: string;
  /** Everything asked of it so far, but for uploads that exist. */
  calls(): Promise<{ status: number; url: string }[]>;
  /** Adds or replaces a post through WordPress's own functions. */
  savePost(post: StudioPost): Promise<void>;
  stopDatabase(): Promise<void>;
  startDatabase(): Promise<void>;
  close(): Promise<void>;
}

const DEBIAN_WORDPRESS = '/usr/share/wordpress';
const PHP_WORKERS = '4';
const own = (path: string) => fileURLToPath(new URL(path, import.meta.url));

function checkInstalled(): void {
  const onPath = (program: string) => PATH.split(':').some((folder) => existsSync(join(folder, program)));
  const missing = ['php', 'mariadbd', 'mariadb-install-db'].filter((program) => !onPath(program));
  if (!existsSync(DEBIAN_WORDPRESS)) missing.push(DEBIAN_WORDPRESS);
  if (missing.length > 0) {
    throw new Error(`Missing ${missing.join(', ')}. Run: apt-get install wordpress mariadb-server php-cli php-mysql`);
  }
}

async function createDatabase(folder: string): Promise<() => Promise<Server>> {
  const options = ['--no-defaults', `--datadir=${folder}/data`, '--innodb-log-file-size=16M'];
  if (userInfo().uid === 0) options.push('--user=root');
  await run('mariadb-install-db', [...options, '--auth-root-authentication-method=normal', '--skip-test-db']);
  await writeFile(`${folder}/init.sql`, 'CREATE DATABASE IF NOT EXISTS wordpress;\n');
  const serving = [`--socket=${folder}/mariadb.sock`, '--skip-networking', `--init-file=${folder}/init.sql`];
  return () => startServer(['mariadbd', ...options, ...serving], /ready for connections/);
}

async function copyWordPress(root: string, studio: Studio): Promise<void> {
  // Debian's tree links to shared libraries, and to an .htaccess that PHP's server has no use for.
  await run('sh', ['-c', 'mkdir "$2" && cp -rL "$1"/* "$2"', 'sh', DEBIAN_WORDPRESS, root]);
  await cp(own('rig/wp-config.php'), `${root}/wp-config.php`);
  await cp(own('plugin'), `${root}/wp-content/mu-plugins`, { recursive: true });
  await writeUploads(`${root}/wp-content/uploads`, studio.media);
}

function startPhp(folder: string): Promise<Server> {
  const settings = ['-d', 'opcache.enable_cli=1', '-d', 'opcache.validate_timestamps=0'];
  const command = ['php', ...settings, '-q', '-S', '127.0.0.1:0', '-t', folder, own('rig/router.php')];
  return startServer(command, /\((http:\S+)\) started/, { PHP_CLI_SERVER_WORKERS: PHP_WORKERS });
}

async function readCalls(folder: string): ReturnType<WordPress['calls']> {
  const log = await readFile(`${folder}/calls.log`, { encoding: 'utf8', flag: 'a+' });
  return [...log.matchAll(/^(\d+) (.*)$/gm)].map(([, status, url = '']) => ({ status: Number(status), url }));
}

export async function startWordPress(studio: Studio): Promise<WordPress> {
  checkInstalled();
  const folder = await mkdtemp(join(tmpdir(), 'studio-wordpress-'));
  const removeFolder = removeInTheEnd(folder);
  const root = `${folder}/cms`;
  let database: Server | undefined;
  let php: Server | undefined;

  async function close(): Promise<void> {
    await Promise.all([php?.stop(), database?.stop()]);
    await removeFolder();
  }

  try {
    await copyWordPress(root, studio);
    const startDatabase = await createDatabase(folder);
    database = await startDatabase();
    php = await startPhp(folder);
    const home = `${php.announced}/cms`;
    await writeFile(`${folder}/home.txt`, home);

    const save = (content: Partial<Studio>) =>
      run('php', [own('rig/save.php')], { cwd: root, input: JSON.stringify(content).replaceAll(HOME, home) });
    await run('php', [own('rig/install.php')], { cwd: root });
    await save(studio);

    return {
      url: `${home}/wp-json`,
      calls: () => readCalls(folder),
      savePost: (post) => save({ posts: [post] }),
      stopDatabase: async () => database?.stop(),
      async startDatabase() {
        database = await startDatabase();
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
