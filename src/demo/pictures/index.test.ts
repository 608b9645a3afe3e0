import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { PALETTES } from '../studio.ts';
import { createUploads } from './index.ts';
import { composePainting, strokesIn } from './painting.ts';
import { COLOURS } from './palettes.ts';

const STYLES = ['painting', 'detail', 'paper', 'elevation', 'sculpture', 'mural', 'view', 'cover', 'product', 'studio'];
const drawing = { style: 'painting', seed: 7, palette: 'midnight', width: 400, height: 300 };

describe('the demo’s uploads', () => {
  it.each(STYLES)('draws a different %s for each seed and palette, at the size asked for', async (style) => {
    const upload = createUploads();
    const seen = new Set();
    for (const [seed, palette] of PALETTES.entries()) {
      const [width, height] = seed % 2 ? [240, 160] : [150, 200];
      const { body, contentType } = await upload({ style, seed, palette, width, height });
      expect(contentType).toBe('image/jpeg');
      expect(await sharp(body).metadata()).toMatchObject({ format: 'jpeg', width, height });
      const shades = new Set(await sharp(body).greyscale().raw().toBuffer());
      expect(shades.size).toBeGreaterThan(50);
      seen.add(body.toString('base64'));
    }
    expect(seen.size).toBe(PALETTES.length);
  });

  it('gives the same bytes in every instance', async () => {
    const [first, second] = await Promise.all([createUploads()(drawing), createUploads()(drawing)]);
    expect(first.body.equals(second.body)).toBe(true);
  });

  it('draws a picture once for simultaneous and later calls', async () => {
    const upload = createUploads();
    const [first, second] = await Promise.all([upload(drawing), upload({ ...drawing })]);
    expect(second.body).toBe(first.body);
    expect((await upload(drawing)).body).toBe(first.body);
  });

  it('shows in a detail the very strokes of the whole painting', () => {
    const painting = composePainting(7, COLOURS.ember);
    const strokes = (window) => [...strokesIn(painting, window)].map((stroke) => JSON.stringify(stroke));
    const whole = new Set(strokes({ x: -15, y: -15, width: 30, height: 30 }));
    const detail = strokes({ x: -2.5, y: 1.2, width: 6, height: 4 });
    expect(detail.length).toBeGreaterThan(50);
    expect(detail.filter((stroke) => !whole.has(stroke))).toEqual([]);
  });

  it('writes a PDF whose index points at its objects', async () => {
    const { body, contentType } = await createUploads()('pdf');
    const text = body.toString('latin1');
    const index = text.slice(Number(/startxref\n(\d+)/.exec(text)[1]));
    const objects = [...index.matchAll(/(\d{10}) 00000 n/g)].map(([, at]) => text.slice(+at, +at + 7));
    expect(contentType).toBe('application/pdf');
    expect(index).toMatch(/^xref/);
    expect(objects).toEqual([1, 2, 3, 4, 5].map((number) => `${number} 0 obj`));
  });

  it('has a small film with sound that can start before it has all arrived', async () => {
    const { body, contentType } = await createUploads()('video');
    expect(contentType).toBe('video/mp4');
    expect(body.length).toBeLessThan(410_000);
    const header = body.subarray(0, body.indexOf('mdat')).toString('latin1');
    for (const box of ['moov', 'avc1', 'mp4a']) expect(header).toContain(box);
  });
});
