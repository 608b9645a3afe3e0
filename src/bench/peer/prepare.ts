/** Installs and builds the Next.js app in the temporary folder, where later runs find it. */
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';
import { headTags } from '../../pages/head.ts';
import type { Page } from '../../pages/page.ts';
import { progress } from '../report.ts';
import { runTool } from '../servers/child.ts';

export const NEXT = 'node_modules/next/dist/bin/next';
export const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: '1' };

const APP = 'src/bench/peer/app';

function ownFolder(): string {
  const { uid } = os.userInfo();
  const folder = path.join(os.tmpdir(), `studio-site-next-${uid}`);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Its contents are about to be run.
  if (uid >= 0 && fs.lstatSync(folder).uid !== uid) throw new Error(`${folder} belongs to another user.`);
  return folder;
}

/** The site's own components as a client component, so that both servers render and hydrate the same markup. */
async function bundleView(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ['src/pages/App.tsx'],
    bundle: true,
    write: false,
    format: 'esm',
    // With both languages at hand, as on the site's own server.
    platform: 'node',
    external: ['react', 'react-dom'],
    loader: { '.css': 'empty' },
    banner: { js: "'use client';" },
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  return outputFiles.map(({ text }) => text).join('');
}

async function sourcesFor(page: Page): Promise<Record<string, string>> {
  const names = fs.readdirSync(APP, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.jsx'));
  return {
    ...Object.fromEntries(names.map((name) => [`app/${name}`, fs.readFileSync(path.join(APP, name), 'utf8')])),
    'view.js': await bundleView(),
    'page.json': JSON.stringify({ page, head: headTags(page) }),
  };
}

export async function preparePeer(page: Page, cores?: string): Promise<string> {
  const folder = ownFolder();
  const launch = { cwd: folder, cores, env: { ...process.env, ...NO_TELEMETRY } };
  const write = (name: string, text: string) => {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  };

  // npm writes this last, so an installation that was cut short is made again.
  if (!fs.existsSync(path.join(folder, 'node_modules/.package-lock.json'))) {
    progress(`installing Next.js in ${folder}`);
    write(
      'package.json',
      JSON.stringify({ private: true, dependencies: { next: '16', react: '19', 'react-dom': '19' } }),
    );
    await runTool(['npm', 'install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund'], launch);
  }

  const sources = await sourcesFor(page);
  const stamp = `.next/built-from-${createHash('sha256').update(JSON.stringify(sources)).digest('hex')}`;
  if (!fs.existsSync(path.join(folder, stamp))) {
    progress('building the Next.js app');
    for (const old of ['.next', 'app']) fs.rmSync(path.join(folder, old), { recursive: true, force: true });
    for (const [name, text] of Object.entries(sources)) write(name, text);
    await runTool([process.execPath, NEXT, 'build'], launch);
    write(stamp, '');
  }
  return folder;
}
