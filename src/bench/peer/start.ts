import fs from 'node:fs';
import path from 'node:path';
import type { Bench } from '../bench.ts';
import type { Contender } from '../load.ts';
import type { Server } from '../measure.ts';
import { figure } from '../report.ts';
import { readText, visit, WORKS } from '../visit.ts';
import { NEXT, NO_TELEMETRY } from './prepare.ts';

const MODES = { ISR: '/isr', dynamic: '/dynamic' };

function mainOf(html: string): string | undefined {
  return /<main.*<\/main>/s.exec(html)?.[0];
}

async function sizes(origin: string, address: string): Promise<string> {
  const [plain, gzipped] = [await visit(origin, address), await visit(origin, address, 'gzip')];
  return `${figure(plain.body.length / 1000)} KB (${figure(gzipped.body.length / 1000)} KB in gzip)`;
}

/** Starts Next.js, and makes sure that it shows what `site` shows, in the way that is claimed. */
export async function startPeer(
  bench: Bench,
  site: Server,
  mode: keyof typeof MODES,
): Promise<Contender & { note: string }> {
  const cwd = await bench.peerFolder(site);
  const child = await bench.start([NEXT, 'start', '--port=0', '--hostname=127.0.0.1'], { cwd, env: NO_TELEMETRY });
  const address = MODES[mode];

  const { headers, body } = await visit(child.url, address);
  const ours = mainOf(await readText(site.url, WORKS));
  if (!ours || mainOf(body.toString()) !== ours) throw new Error(`The Next.js ${mode} page differs from the site's.`);
  if (headers.includes('x-nextjs-cache') !== (mode === 'ISR')) throw new Error(`The Next.js page is not ${mode}.`);

  const { version } = JSON.parse(fs.readFileSync(path.join(cwd, 'node_modules/next/package.json'), 'utf8'));
  return {
    name: `Next.js ${mode}`,
    server: { url: child.url, child },
    address,
    note: `The page is ${await sizes(site.url, WORKS)} from the site, and ${await sizes(child.url, address)} from Next.js ${version} ${mode}.`,
  };
}
