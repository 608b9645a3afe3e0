import type { Drawing, Palette } from '../../studio.ts';
import type { Point, Stroke } from '../canvas.ts';
import { type Chance, createChance } from '../chance.ts';
import { crossMark, studioName } from '../lettering.ts';
import { composePainting, wholeCells } from '../painting.ts';
import { COLOURS, type Colours, mix } from '../palettes.ts';
import type { Scene } from '../scene.ts';
import { ellipse, line, polygon, ring, shadow } from '../shapes.ts';
import { createStage, hang, type Stage } from '../stage.ts';
import { corners, lay, part, type Surface, turned } from '../surface.ts';

/** A table seen from above. Places are measured from its centre, in `unit`s: the picture's short side. */
interface Table {
  stage: Stage;
  at(x: number, y: number): Point;
  unit: number;
  seed: number;
  colours: Colours;
  chance: Chance;
}

const outline = (count: number, pointAt: (share: number) => Point) =>
  Array.from({ length: count }, (_, index) => pointAt(index / count));

function scarf({ stage, at, unit, seed, colours, chance }: Table): void {
  const square = turned(at(0, 0), unit * 0.72, unit * 0.72, chance.between(-0.22, 0.22));
  const silk: Surface = (across, down) =>
    square(across + 0.009 * Math.sin(down * 9 + across * 4), down + 0.011 * Math.sin(across * 8 + down * 3));
  const edge = (margin: number) => {
    const inner = part(silk, margin, margin, 1 - 2 * margin, 1 - 2 * margin);
    const sides = [
      (t: number) => inner(t, 0),
      (t: number) => inner(1, t),
      (t: number) => inner(1 - t, 1),
      (t: number) => inner(0, 1 - t),
    ];
    return sides.flatMap((side) => outline(24, side));
  };
  stage.back += shadow(edge(0), 14) + polygon(edge(0), colours.accent) + polygon(edge(0.014), colours.ground);
  const print = { ...composePainting(seed, colours), cells: 26 };
  stage.strokes.push(lay(print, { x: -13, y: -13, width: 26, height: 26 }, part(silk, 0.06, 0.06, 0.88, 0.88)));
}

function* within(strokes: Iterable<Stroke>, [x, y]: Point, radius: number): Generator<Stroke> {
  const isInside = (point: Point) => Math.hypot(point[0] - x, point[1] - y) < radius;
  for (const stroke of strokes) if (isInside(stroke.from) && isInside(stroke.to)) yield stroke;
}

function plates({ stage, at, unit, seed, colours, chance }: Table): void {
  const side = chance.pick([-1, 1]);
  const service = [
    { x: -0.2, y: 0, size: 0.37 },
    { x: 0.4, y: -0.2, size: 0.19 },
    { x: 0.37, y: 0.22, size: 0.15 },
  ];
  for (const [index, { x, y, size }] of service.entries()) {
    const [centre, radius] = [at(x * side, y), size * unit];
    const rim = outline(48, (share) =>
      at(x * side + size * Math.cos(share * 2 * Math.PI), y + size * Math.sin(share * 2 * Math.PI)),
    );
    stage.back +=
      shadow(rim, 30) + ellipse(centre, radius, radius, 0xfbfbf8) + ring(centre, radius * 0.97, colours.accent, 5);
    stage.back += ring(centre, radius * 0.68, 0x30405a, radius * 0.04, 0.06);
    const cells = 2 * Math.round(3 + size * 24);
    const glaze = turned(centre, radius * 2, radius * 2, chance.between(0, 1));
    const strokes = lay(
      { ...composePainting(seed + index, colours), cells },
      wholeCells(cells, { width: 1, height: 1 }),
      glaze,
    );
    stage.strokes.push(within(strokes, centre, radius * 0.92));
  }
}

function notebooks({ stage, at, unit, seed, colours, chance }: Table): void {
  for (const side of [-1, 1]) {
    const [across, tall] = [unit * 0.46, unit * 0.66];
    const book = turned(
      at(side * 0.28, side * chance.between(-0.04, 0.04)),
      across,
      tall,
      side < 0 ? chance.between(-0.12, 0.05) : 0,
    );
    stage.back += shadow(corners(book), 26) + polygon(corners(book), colours.spark);
    if (side < 0)
      hang(stage, part(book, 0.1, 0, 0.9, 1), { seed, colours, width: across * 0.9, height: tall, cells: 20 });
    else
      stage.back +=
        crossMark(book(0.48, 0.4), across * 0.4, colours.ground) +
        studioName(book(0.12, 0.82), across * 0.28, colours.ground);
    stage.front += line([book(0.88, 0), book(0.88, 1)], side < 0 ? colours.spark : colours.ground, unit * 0.014);
  }
}

function blanket({ stage, at, unit, seed, colours, chance }: Table): void {
  const cloth = turned(at(0, 0), unit * 0.96, unit * 0.66, chance.between(-0.12, 0.12));
  const lowerFold = corners(part(cloth, 0.008, 0.03, 0.99, 1));
  stage.back += shadow(lowerFold, 26) + polygon(lowerFold, colours.glow);
  for (let thread = 0; thread < 140; thread++) {
    const [end, down] = [thread % 2, (thread + 0.5) / 140];
    const tip = cloth(end + (end - 0.5) * chance.between(0.1, 0.13), down + chance.between(-0.012, 0.012));
    stage.back += line([cloth(end, down), tip], mix(colours.body, colours.glow, chance.between(0, 1)), unit * 0.005);
  }
  hang(stage, cloth, { seed, colours, width: 96, height: 66, cells: 32 });
}

function envelopes({ stage, at, unit, seed, colours, chance }: Table): void {
  for (const place of [-1, 0, 1]) {
    const envelope = turned(
      at(place * 0.38, chance.between(-0.05, 0.05)),
      unit * 0.31,
      unit * 0.62,
      chance.between(-0.07, 0.07),
    );
    stage.back += shadow(corners(envelope), 12);
    hang(stage, envelope, { seed: seed + place, colours, width: 31, height: 62, cells: 20 });
    const flap = [envelope(0, 0), envelope(1, 0), envelope(1, 0.13), envelope(0.5, 0.21), envelope(0, 0.13)];
    stage.front += polygon(flap, mix(colours.ground, 0, 0.14)) + crossMark(envelope(0.5, 0.11), unit * 0.055, 0xf3cf7a);
  }
}

/** Each product comes in one palette, so that all the pictures of an item show the same thing. */
const PRODUCTS: Partial<Record<Palette, (table: Table) => void>> = {
  porcelain: plates,
  saffron: notebooks,
  earth: blanket,
  vermilion: envelopes,
};

export function product({ seed, palette, width, height }: Drawing): Scene {
  const chance = createChance(seed);
  const colours = COLOURS[palette];
  const stage = createStage(mix(chance.pick([0xe9e4da, 0xdcd7cd, 0xe4e2de]), colours.glow, 0.1));
  const unit = Math.min(height, width * 0.75);
  const at = (x: number, y: number): Point => [width / 2 + x * unit, height / 2 + y * unit];
  (PRODUCTS[palette] ?? scarf)({ stage, at, unit, seed, colours, chance });
  return stage;
}
