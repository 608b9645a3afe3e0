import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import sharp from 'sharp';
import type { Drawing, StudioMedia } from '../studio.ts';
import { writePdf } from './pdf.ts';
import { renderJpeg, type Scene } from './scene.ts';
import { cover } from './scenes/cover.ts';
import { mural } from './scenes/mural.ts';
import { detail, painting } from './scenes/painting.ts';
import { paper } from './scenes/paper.ts';
import { product } from './scenes/product.ts';
import { elevation, sculpture } from './scenes/sculpture.ts';
import { studio } from './scenes/studio.ts';
import { view } from './scenes/view.ts';

interface Upload {
  body: Buffer;
  contentType: string;
}

const CACHE_BYTES = 48 * 1024 * 1024;

const SCENES: Record<Drawing['style'], (drawing: Drawing) => Scene> = {
  painting,
  detail,
  paper,
  elevation,
  sculpture,
  mural,
  view,
  cover,
  product,
  studio,
};

/** The build copies static/demo beside the folder of the server's bundle. */
const FILM = new URL(
  import.meta.url.endsWith('.ts') ? '../../../static/demo/hero.mp4' : '../demo/hero.mp4',
  import.meta.url,
);

function flatJpeg({ width, height }: Drawing): Promise<Buffer> {
  const picture = sharp({ create: { width, height, channels: 3, background: '#3b4252' } });
  return picture.jpeg({ optimiseCoding: false }).toBuffer();
}

async function make(file: StudioMedia['file'], flat: boolean): Promise<Upload> {
  if (file === 'pdf') return { body: writePdf(), contentType: 'application/pdf' };
  if (file === 'video') return { body: await readFile(FILM), contentType: 'video/mp4' };
  return {
    body: await (flat ? flatJpeg(file) : renderJpeg(SCENES[file.style](file), file.width, file.height)),
    contentType: 'image/jpeg',
  };
}

/** Makes the demo's uploads on demand. The same description always gives the same bytes. */
export function createUploads(flat = false): (file: StudioMedia['file']) => Promise<Upload> {
  // Finishing pictures in order lets the first be resized while the next is drawn.
  const easels = new PQueue({ concurrency: 2 });
  const uploads = new LRUCache<string, Upload, { file: StudioMedia['file'] }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ body }) => body.length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => easels.add(() => make(context.file, flat), { throwOnTimeout: true }),
  });
  return (file) => uploads.forceFetch(JSON.stringify(file), { context: { file } });
}
