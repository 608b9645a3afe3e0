import type { Point, Stroke } from './canvas.ts';
import { createChance, noise } from './chance.ts';
import { createField } from './fields.ts';
import { type Colours, mix } from './palettes.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One pass over the canvas, with one kind of mark in one colour. */
export interface Layer {
  mark: 'plus' | 'x';
  /** On the corners of the cells, not in their middles. */
  offset: boolean;
  colour: number;
  /** The stroke's width and the mark's span, in cells. */
  weight: number;
  span: number;
  phase: number;
  /** The layer is left out where the field is weaker than this. */
  threshold: number;
}

/** A painting has no edges: it is a rule for every cell, and any window on it can be drawn. */
export interface Painting {
  seed: number;
  /** Along the long side. */
  cells: number;
  layers: Layer[];
}

export function composePainting(seed: number, { glow, net, body, accent, spark }: Colours): Painting {
  const { between, pick } = createChance(seed);
  const lag = pick([-1, 1]) * between(0.15, 0.24);
  return {
    seed,
    cells: 2 * Math.round(between(14, 23)),
    layers: [
      { mark: 'x', offset: true, colour: glow, weight: 0.21, span: 0.8, phase: lag * 1.55, threshold: 0.4 },
      { mark: 'plus', offset: false, colour: net, weight: 0.075, span: 0.94, phase: 0, threshold: -0.6 },
      { mark: 'x', offset: true, colour: body, weight: 0.125, span: 0.72, phase: lag * 0.8, threshold: 0.56 },
      { mark: 'plus', offset: false, colour: accent, weight: 0.135, span: 0.88, phase: 0, threshold: 0.66 },
      { mark: 'x', offset: false, colour: spark, weight: 0.1, span: 0.56, phase: -lag * 0.2, threshold: 0.92 },
    ],
  };
}

/** The window, in whole cells around the centre, that shows `cells` along the long side of a shape. */
export function wholeCells(cells: number, { width, height }: Pick<Box, 'width' | 'height'>): Box {
  const half = (side: number) => Math.max(1, Math.round((cells * side) / Math.max(width, height) / 2));
  return { x: -half(width), y: -half(height), width: 2 * half(width), height: 2 * half(height) };
}

// biome-ignore format: one arm a line
const ARMS = {
  plus: [[1, 0], [0, 1]],
  x: [[1, 1], [-1, 1]],
} as const;

function* layerStrokes({ seed, cells }: Painting, layer: Layer, depth: number, window: Box): Generator<Stroke> {
  const field = createField(seed);
  const shift = layer.offset ? 0 : 0.5;
  for (let row = Math.floor(window.y); row <= window.y + window.height; row++) {
    for (let column = Math.floor(window.x); column <= window.x + window.width; column++) {
      let draws = depth * 32;
      const waver = (amount: number) => (noise(seed, column, row, draws++) - 0.5) * amount;
      const [x, y] = [column + shift, row + shift];
      const excess = field((2 * x) / cells, (2 * y) / cells, layer.phase) + waver(0.42) - layer.threshold;
      const isStray = waver(1) > 0.492;
      if (excess < 0 && !isStray) continue;
      const strength = Math.min(1, 0.2 + Math.abs(excess) * 3.2);
      const tint = waver(0.3);
      const colour = mix(layer.colour, tint > 0 ? 0xffffff : 0, Math.abs(tint) * 0.7);
      for (const [armX, armY] of ARMS[layer.mark]) {
        const end = (way: number): Point => [
          x + (way * armX * layer.span) / 2 + waver(0.085),
          y + (way * armY * layer.span) / 2 + waver(0.085),
        ];
        const width = layer.weight * (0.68 + 0.36 * strength + waver(0.3));
        yield { from: end(-1), to: end(1), width, colour, opacity: 0.5 + 0.5 * strength, hand: 1 };
      }
    }
  }
}

/** The strokes in and just around a window, measured in cells, in the order in which they are painted. */
export function* strokesIn(painting: Painting, window: Box): Generator<Stroke> {
  for (const [depth, layer] of painting.layers.entries()) yield* layerStrokes(painting, layer, depth, window);
}
