import type { Stroke } from './canvas.ts';
import { composePainting, wholeCells } from './painting.ts';
import type { Colours } from './palettes.ts';
import { everywhere, polygon } from './shapes.ts';
import { corners, lay, type Surface } from './surface.ts';

/** A scene that is being put together. */
export interface Stage {
  back: string;
  strokes: Iterable<Stroke>[];
  front: string;
}

export const createStage = (colour: number): Stage => ({ back: everywhere(colour), strokes: [], front: '' });

export interface Artwork {
  seed: number;
  colours: Colours;
  /** In any unit: only the proportions matter. */
  width: number;
  height: number;
  /** Along the long side. Something small or far away needs fewer, or its crosses could not be seen. */
  cells: number;
}

/** Covers a surface with a painting, ground and all. */
export function hang(stage: Stage, surface: Surface, artwork: Artwork): void {
  const { seed, colours, cells } = artwork;
  stage.back += polygon(corners(surface), colours.ground);
  stage.strokes.push(lay({ ...composePainting(seed, colours), cells }, wholeCells(cells, artwork), surface));
}
