/** Puts a file at every upload's path. One small picture stands for them all: drawing each would take minutes. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createUploads } from '../../demo/pictures/index.ts';
import type { StudioMedia } from '../../demo/studio.ts';

export async function writeUploads(folder: string, media: StudioMedia[]): Promise<void> {
  const draw = createUploads();
  const files = {
    picture: await draw({ style: 'painting', seed: 1, palette: 'ash', width: 160, height: 120 }),
    video: await draw('video'),
    pdf: await draw('pdf'),
  };
  for (const { path, file } of media) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), files[typeof file === 'string' ? file : 'picture'].body);
  }
}
