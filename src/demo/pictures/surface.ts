import type { Point, Stroke } from './canvas.ts';
import { type Box, type Painting, strokesIn } from './painting.ts';

/** Where a place on a surface, from 0,0 at its top left to 1,1 at its bottom right, appears in the picture. */
export type Surface = (across: number, down: number) => Point;

export const flat =
  ({ x, y, width, height }: Box): Surface =>
  (across, down) => [x + across * width, y + down * height];

/** The part of a stroke that lies inside a window. */
function trim({ from, to }: Stroke, window: Box): [Point, Point] | undefined {
  const [runX, runY] = [to[0] - from[0], to[1] - from[1]];
  const [left, right] = [(window.x - from[0]) / runX, (window.x + window.width - from[0]) / runX];
  const [top, bottom] = [(window.y - from[1]) / runY, (window.y + window.height - from[1]) / runY];
  const enters = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const leaves = Math.min(1, Math.max(left, right), Math.max(top, bottom));
  const at = (share: number): Point => [from[0] + runX * share, from[1] + runY * share];
  return enters < leaves ? [at(enters), at(leaves)] : undefined;
}

export function inset({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

/** Lays a window of a painting on a surface. Strokes stop `margin` cells short of its edges, or run over if negative. */
export function* lay(painting: Painting, window: Box, surface: Surface, margin = 0.08): Generator<Stroke> {
  const place = (x: number, y: number) => surface((x - window.x) / window.width, (y - window.y) / window.height);
  const painted = inset(window, margin);
  for (const stroke of strokesIn(painting, painted)) {
    const ends = trim(stroke, painted);
    if (!ends) continue;
    const [[x, y], end] = ends;
    const from = place(x, y);
    const [right, below] = [place(x + stroke.width, y), place(x, y + stroke.width)];
    const area = (right[0] - from[0]) * (below[1] - from[1]) - (right[1] - from[1]) * (below[0] - from[0]);
    const { colour, opacity, hand } = stroke;
    yield { from, to: place(end[0], end[1]), width: Math.sqrt(Math.abs(area)), colour, opacity, hand };
  }
}

export const corners = (surface: Surface): Point[] => [surface(0, 0), surface(1, 0), surface(1, 1), surface(0, 1)];

/** A part of a surface, measured in shares of the whole. */
export const part =
  (surface: Surface, x: number, y: number, width: number, height: number): Surface =>
  (across, down) =>
    surface(x + across * width, y + down * height);

/** A rectangle around a centre, turned by an angle in radians. */
export const turned =
  ([x, y]: Point, width: number, height: number, angle: number): Surface =>
  (across, down) => {
    const [right, below] = [(across - 0.5) * width, (down - 0.5) * height];
    return [
      x + right * Math.cos(angle) - below * Math.sin(angle),
      y + right * Math.sin(angle) + below * Math.cos(angle),
    ];
  };
