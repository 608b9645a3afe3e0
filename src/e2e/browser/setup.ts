/** Finds a Chromium for the browser tests, and installs one when there is none. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    chromiumPath: string;
    pictureCache: string;
  }
}

const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];
/** Chromium without its own windows, which opens a tab in a third of the time. */
const HEADLESS_SHELL = 'chromium-headless-shell';

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

/** Ubuntu's `chromium-browser` may be only a script that asks for a snap. */
function works(path: string): boolean {
  return existsSync(path) && spawnSync(path, ['--version']).status === 0;
}

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(works);
}

function findChromium(): string | undefined {
  return onPath(NAMES) ?? [chromium.executablePath()].find(existsSync);
}

function installChromium(): string | undefined {
  console.error('No Chromium was found, so one is being installed for the browser tests.');
  if (process.getuid?.() === 0 && run('apt-get', 'update')) {
    run(
      'apt-get',
      'install',
      '-y',
      '--no-install-recommends',
      'chromium',
      HEADLESS_SHELL,
      'fonts-liberation',
      'fonts-noto-cjk',
    );
  }
  if (!findChromium()) run('npx', 'playwright', 'install', '--no-shell', 'chromium');
  return findChromium();
}

export function chromiumPath(): string {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH is ${named}, but there is no such file.`);
  const path = named || findChromium() || installChromium();
  if (path) return path;
  throw new Error('The browser tests need Chromium: run `sudo apt-get install chromium`, or set CHROMIUM_PATH to one.');
}

export default async function setup(project: TestProject) {
  const path = chromiumPath();
  project.provide('chromiumPath', process.env.CHROMIUM_PATH ? path : (onPath([HEADLESS_SHELL]) ?? path));
  // Shared by all test files, so that each picture is drawn and resized once.
  const pictureCache = await mkdtemp(join(tmpdir(), 'studio-site-pictures-'));
  project.provide('pictureCache', pictureCache);
  return () => rm(pictureCache, { recursive: true, force: true });
}
