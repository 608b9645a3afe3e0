import type { Drawing } from '../../studio.ts';
import { block, type Camera, createCamera, level, upright } from '../camera.ts';
import { type Chance, createChance } from '../chance.ts';
import { composePainting, wholeCells } from '../painting.ts';
import { COLOURS, type Colours, companion } from '../palettes.ts';
import { buildRoom, hangOnWall } from '../room.ts';
import type { Scene } from '../scene.ts';
import { ellipse, line, polygon, shadow } from '../shapes.ts';
import { corners, lay, part } from '../surface.ts';

const WOOD = 0xb08a5c;
const SUN = 0xfff3d0;

/** A trestle with jars of the day's colours and their brushes. */
function workTable(camera: Camera, x: number, { ground, glow, body, accent, spark }: Colours, chance: Chance): string {
  let shapes = polygon(corners(level(camera, [x - 0.75, 0, 1.3], [x + 0.8, 2])), 0, 0.1);
  for (const z of [1.38, 1.88]) {
    for (const leg of [x - 0.62, x + 0.58])
      shapes += block(camera, [leg, 0, z], [leg + 0.04, 0.68, z + 0.04], 0x3a332c);
  }
  shapes += block(camera, [x - 0.72, 0.68, 1.3], [x + 0.72, 0.72, 2], WOOD);
  for (const [index, colour] of [glow, accent, body, spark, ground, accent].entries()) {
    const [left, z, top] = [x - 0.6 + index * 0.21, chance.between(1.5, 1.85), chance.between(0.81, 0.88)];
    for (const lean of index % 2 ? [-0.04, 0.01, 0.05] : []) {
      shapes += line(
        [camera(left + 0.05, top, z), camera(left + 0.05 + lean, top + chance.between(0.13, 0.2), z)],
        0xd9b98a,
        4,
      );
    }
    shapes += block(camera, [left, 0.72, z], [left + 0.1, top, z + 0.08], colour);
    shapes += block(camera, [left - 0.003, top, z], [left + 0.103, top + 0.018, z + 0.083], 0xe9e6df);
  }
  return shapes;
}

function ladder(camera: Camera, x: number): string {
  const rail = (offset: number, share: number) => camera(x + offset, share * 2.9, 0.7 * (1 - share));
  const rungs = Array.from({ length: 8 }, (_, step) =>
    line([rail(0, (step + 1) / 9), rail(0.4, (step + 1) / 9)], 0x9a7549, 8),
  );
  return rungs.join('') + [0, 0.4].map((offset) => line([rail(offset, 0), rail(offset, 1)], WOOD, 12)).join('');
}

/** Sunlight through the panes of a window that is out of sight. */
function sunlight(camera: Camera, side: number): string {
  const onWall = (across: number, down: number) => camera(side * (2.6 - across * 2.6), 5 - down * 2 - across * 0.9, 0);
  const onFloor = (across: number, down: number) => camera(side * (2 - across * 2.4 - down * 0.9), 0, 0.7 + down * 2);
  return Array.from({ length: 6 }, (_, pane) => {
    const share = [(pane % 3) / 3, Math.floor(pane / 3) / 2, 0.31, 0.47] as const;
    return (
      polygon(corners(part(onWall, ...share)), 0xfffaec, 0.55) + polygon(corners(part(onFloor, ...share)), SUN, 0.25)
    );
  }).join('');
}

export function studio({ seed, palette, width, height }: Drawing): Scene {
  const chance = createChance(seed);
  const colours = COLOURS[palette];
  const side = chance.pick([-1, 1]);
  const scale = Math.min(width / 4.7, height / 4.7);
  const camera = createCamera({ origin: [width / 2, height * 0.76], scale, distance: 7, eye: 1.5 });
  const stage = buildRoom(camera, {
    left: -6,
    right: 6,
    height: 7,
    depth: 5,
    wall: 0xe3dfd6,
    floor: 0x958c7f,
    boards: 0.35,
  });
  stage.back += sunlight(camera, side);
  for (let drip = 0; drip < 120; drip++) {
    const [at, size] = [camera(chance.between(-1.8, 1.8), 0, chance.between(0.3, 1.2) ** 2), chance.between(2, 7)];
    stage.back += ellipse(at, size, size * 0.35, chance.pick([colours.glow, colours.body, colours.accent]), 0.7);
  }

  // The canvas in hand stands on blocks. Its last layers have not yet reached the lower rows.
  const canvas = upright(camera, [-1.4, 3.05, 0.1], [1.4, 0.15, 0.1]);
  for (const x of [-1.05, 0.85]) stage.back += block(camera, [x, 0, 0], [x + 0.2, 0.15, 0.22], WOOD);
  stage.back += shadow(corners(canvas), 22) + polygon(corners(canvas), colours.ground);
  const painting = { ...composePainting(seed, colours), cells: 32 };
  const window = wholeCells(painting.cells, { width: 1, height: 1 });
  for (const [depth, layer] of painting.layers.entries()) {
    const done = depth < 2 ? 1 : 1 - depth / 16;
    const rows = { ...window, height: window.height * done };
    stage.strokes.push(lay({ ...painting, layers: [layer] }, rows, part(canvas, 0, 0, 1, done)));
  }

  for (const [index, y] of width > height ? [2.75, 1.85].entries() : []) {
    const study = { seed: seed + index + 1, colours: companion(palette, index + 1), width: 1, height: 1, cells: 12 };
    hangOnWall(stage, camera, [side * 2.45 - 0.35, y, 0], [side * 2.45 + 0.35, y - 0.7, 0], study);
  }
  stage.front +=
    ladder(camera, -side * 1.6 - 0.2) + workTable(camera, side * Math.min(1.5, width / scale / 6), colours, chance);
  return stage;
}
