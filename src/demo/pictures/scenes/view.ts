import { cycle } from '../../cycle.ts';
import type { Drawing } from '../../studio.ts';
import { block, type Camera, createCamera, figure, level } from '../camera.ts';
import { createChance } from '../chance.ts';
import { companion } from '../palettes.ts';
import { buildRoom, hangOnWall } from '../room.ts';
import type { Scene } from '../scene.ts';
import { polygon } from '../shapes.ts';
import { corners } from '../surface.ts';

/** In metres: the centre along the far wall and above the floor, then width and height. */
type Frame = [x: number, y: number, width: number, height: number];

interface Hang {
  frames: Frame[];
  /** The room's half width. Paintings hang on the side walls too when those are in sight. */
  half: number;
  /** Whether all share one palette. */
  series?: boolean;
}

const row = (count: number, pitch: number, y: number, width: number, height: number) =>
  Array.from({ length: count }, (_, index): Frame => [(index - (count - 1) / 2) * pitch, y, width, height]);

// biome-ignore format: one hang a line
const HANGS: Hang[] = [
  { half: 2.7, frames: [[0, 1.85, 3.6, 2.6]] },
  { half: 9, frames: row(3, 2.55, 1.9, 2.2, 2.9), series: true },
  { half: 9, frames: [[-1.75, 1.9, 3.9, 2.9], [2.3, 1.9, 2.2, 2.2]] },
  { half: 2.8, frames: row(2, 2.25, 1.8, 1.9, 2.5) },
  { half: 9, frames: [[0, 1.95, 7, 3]] },
  { half: 9, frames: [...row(5, 1.45, 2.65, 1.25, 1.25), ...row(5, 1.45, 1.2, 1.25, 1.25)] },
  { half: 9, frames: [[-2.85, 1.8, 1.7, 2.2], [0, 1.9, 3, 3], [2.85, 1.8, 1.7, 2.2]] },
];

const FINISHES: { wall: number; floor: number; boards: number }[] = [
  { wall: 0xf1efea, floor: 0xaaa7a1, boards: 1.8 },
  { wall: 0xf0ece4, floor: 0xbf9f78, boards: 0.3 },
  { wall: 0xebebe9, floor: 0x62605d, boards: 1.5 },
  { wall: 0xe6e1d7, floor: 0x8c6d50, boards: 0.3 },
];

const CEILING = 4.2;

function bench(camera: Camera, x: number): string {
  const leg = (at: number) => block(camera, [at, 0, 2.25], [at + 0.07, 0.34, 2.65], 0x2b2724);
  const shade = polygon(corners(level(camera, [x - 0.9, 0, 2.2], [x + 0.9, 2.75])), 0, 0.13);
  return shade + leg(x - 0.7) + leg(x + 0.63) + block(camera, [x - 0.85, 0.34, 2.22], [x + 0.85, 0.42, 2.68], 0x3a322b);
}

export function view({ seed, palette, width, height }: Drawing): Scene {
  const { between, pick } = createChance(seed);
  const { half, frames, series } = cycle(HANGS, seed);
  const hasSides = half < 4;
  const turn = hasSides ? 0 : pick([0, 0, -0.3, 0.3]);
  const scale = width / (hasSides ? 9.4 : 8.6);
  const camera = createCamera({
    origin: [width * (0.5 - turn * 0.08), height * 0.76],
    scale,
    distance: 9,
    eye: 1.55,
    turn,
  });
  const stage = buildRoom(camera, {
    left: -half,
    right: half,
    height: CEILING,
    depth: 6,
    ...pick(FINISHES),
  });
  const artwork = (index: number, across: number, tall: number) => ({
    seed: seed + index,
    colours: companion(palette, series ? 0 : index),
    width: across,
    height: tall,
    cells: 6 + Math.max(across, tall) * 7,
  });

  for (const z of [0.7, 2]) {
    stage.back += polygon(corners(level(camera, [0.7 - half, CEILING, z], [half - 0.7, z + 0.3])), 0xfffefa);
  }
  const largestFirst = frames.toSorted((a, b) => b[2] - a[2]);
  for (const [index, [x, y, across, tall]] of largestFirst.entries()) {
    hangOnWall(
      stage,
      camera,
      [x - across / 2, y + tall / 2, 0],
      [x + across / 2, y - tall / 2, 0],
      artwork(index, across, tall),
    );
  }
  for (const [index, x] of hasSides ? [-half, half].entries() : []) {
    hangOnWall(stage, camera, [x, 2.85, 1], [x, 0.75, 3.3], artwork(frames.length + index, 2.3, 2.1));
  }
  const side = pick([-1, 1]);
  const company = pick(['bench', 'visitor', 'both', 'visitor']);
  if (company !== 'bench')
    stage.front += figure(camera, side * between(1.3, 2), 1.3, pick([0x2c2c30, 0xd9d2c4, 0x8a6a4a]));
  if (company !== 'visitor') stage.front += bench(camera, -side * between(0, 0.8));
  return stage;
}
