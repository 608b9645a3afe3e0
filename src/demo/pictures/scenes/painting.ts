import type { Drawing } from '../../studio.ts';
import { createChance } from '../chance.ts';
import { type Box, composePainting, wholeCells } from '../painting.ts';
import { COLOURS } from '../palettes.ts';
import type { Scene } from '../scene.ts';
import { flat, lay } from '../surface.ts';

/** A banner fills the screen, where finer crosses would shimmer and weigh too much on a phone. */
const PANORAMA_CELLS = 44;

function edgeToEdge({ seed, palette, width, height }: Drawing, windowOf: (cells: number) => Box): Scene {
  const painting = composePainting(seed, COLOURS[palette]);
  const strokes = lay(painting, windowOf(painting.cells), flat({ x: 0, y: 0, width, height }), -1);
  return { back: COLOURS[palette].ground, strokes: [strokes] };
}

export function painting(drawing: Drawing): Scene {
  return edgeToEdge(drawing, (cells) =>
    wholeCells(drawing.width > 2 * drawing.height ? PANORAMA_CELLS : cells, drawing),
  );
}

export function detail(drawing: Drawing): Scene {
  const { between } = createChance(drawing.seed + drawing.width);
  const cell = Math.max(drawing.width, drawing.height) / between(11, 15);
  const [width, height] = [drawing.width / cell, drawing.height / cell];
  return edgeToEdge(drawing, () => ({ x: -width * between(0.2, 0.8), y: -height * between(0.2, 0.8), width, height }));
}
