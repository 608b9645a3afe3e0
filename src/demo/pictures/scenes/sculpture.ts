import { cycle } from '../../cycle.ts';
import type { Drawing } from '../../studio.ts';
import { block, type Camera, createCamera, level, type Place } from '../camera.ts';
import type { Point, Stroke } from '../canvas.ts';
import { createChance, noise } from '../chance.ts';
import { COLOURS, type Colours, isPale, mix } from '../palettes.ts';
import { buildRoom } from '../room.ts';
import type { Scene } from '../scene.ts';
import { polygon, shadow } from '../shapes.ts';
import { corners } from '../surface.ts';

/** Whether a cross is welded at a place in the lattice. `y` counts up from the plinth; `x` and `z` from the middle. */
type Form = (x: number, y: number, z: number) => boolean;

const { abs, min, max, hypot } = Math;
const FORMS: Form[] = [
  (x, y, z) => abs(x) + abs(z) + abs(y - 5) <= 5 && abs(z) <= 1,
  (x, _y, z) => max(abs(x), abs(z)) <= 1,
  (x, y, z) => abs(hypot(x, y - 4.6) - 3.7) < 1.15 && abs(z + 0.5) < 1,
  (x, y, z) => abs(x) <= 3 - Math.floor(y / 3) && abs(z) <= 1,
  (x, y, z) => abs(x - (y > 3 && y < 7 ? 1 : -0.5)) <= 2 && abs(z) <= 1,
  (x, y, z) => abs(x) <= 3 && abs(z + 0.5) < 1 && y < 10 && (abs(x) > 1 || y > 5),
  (x, y, z) => abs(x - Math.round(1.6 * Math.sin(y * 0.62))) <= 1 && abs(z) <= 1,
];

const PITCH = 0.17;
const PLINTH = 0.5;
const STANDS_AT = 1.1;
const ARMS: Place[] = [
  [0.5, 0, 0],
  [0, 0.5, 0],
  [0, 0, 0.5],
];
const BRACES: Place[] = [
  [0.33, 0.33, 0],
  [-0.33, 0.33, 0],
];

interface Bar {
  from: Place;
  to: Place;
  colour: number;
}

/** From the back to the front, so that nearer bars cover farther ones. */
function* weld(seed: number, { ground, glow, body, accent }: Colours): Generator<Bar> {
  const form = cycle(FORMS, seed);
  const steel = isPale(ground) ? body : mix(ground, glow, 0.6);
  for (let cell = 0; cell < 3 * 11 * 11; cell++) {
    const [x, y, z] = [(cell % 11) - 5, Math.floor(cell / 11) % 11, Math.floor(cell / 121) - 1];
    if (!form(x, y, z)) continue;
    const bar = ([right, up, out]: Place, colour: number): Bar => {
      const end = (way: number): Place => [
        (x + way * right) * PITCH,
        PLINTH + (y + 0.5 + way * up) * PITCH,
        STANDS_AT + (z + way * out) * PITCH,
      ];
      return { from: end(-1), to: end(1), colour: mix(colour, 0x14120f, 0.16 * (1 - z)) };
    };
    for (const arm of ARMS) yield bar(arm, steel);
    const brace = noise(seed, x, y, z) < y / 14 ? accent : body;
    for (const arm of BRACES) yield bar(arm, brace);
  }
}

function* shadowOf(bars: Bar[], camera: Camera, width: number): Generator<Stroke> {
  const onWall = ([x, y, z]: Place): Point => camera(x + z * 0.1, y - z * 0.18, 0);
  for (const { from, to } of bars) {
    yield { from: onWall(from), to: onWall(to), width: width * 1.3, colour: 0x4a4238, opacity: 0.045, hand: 0 };
  }
}

function* steelOf(bars: Bar[], camera: Camera, width: number): Generator<Stroke> {
  for (const { from, to, colour } of bars) {
    const ends = { from: camera(...from), to: camera(...to), opacity: 1, hand: 0 };
    yield { ...ends, width, colour: mix(colour, 0, 0.22) };
    yield { ...ends, width: width * 0.5, colour: mix(colour, 0xffffff, 0.08) };
  }
}

export function sculpture({ seed, palette, width, height }: Drawing): Scene {
  const { between, pick } = createChance(seed);
  const scale = Math.min(width / 2.95, height / 3.9);
  const turn = pick([-1, 1]) * between(0.2, 0.32);
  const origin: Point = [width / 2 + Math.sin(turn) * STANDS_AT * scale * 1.17, height * 0.8];
  const camera = createCamera({ origin, scale, distance: 7, eye: 1.5, turn });
  const wall = pick([0xe9e6df, 0xdedbd4, 0xe4e4e2]);
  const stage = buildRoom(camera, { left: -6, right: 6, height: 7, depth: 4, wall, floor: 0xa8a49c, boards: 12 });
  const foot = corners(level(camera, [-0.68, 0, STANDS_AT - 0.36], [0.68, STANDS_AT + 0.36]));
  stage.back += polygon(foot, 0, 0.2) + shadow(foot, 22);
  stage.back += block(camera, [-0.68, 0.012, STANDS_AT - 0.36], [0.68, PLINTH, STANDS_AT + 0.36], 0xf5f3ee);
  const bars = [...weld(seed, COLOURS[palette])];
  stage.strokes.push(shadowOf(bars, camera, scale * 0.024), steelOf(bars, camera, scale * 0.024));
  return stage;
}

/** From the front and a little above, reaching all four edges. */
export function elevation({ seed, palette, width, height }: Drawing): Scene {
  const bars = [...weld(seed, COLOURS[palette])];
  const slant: Camera = (x, y, z) => [x - z * 0.16, z * 0.12 - y];
  const ends = bars.flatMap(({ from, to }) => [slant(...from), slant(...to)]);
  const fit = (axis: 0 | 1, length: number) => {
    const values = ends.map((end) => end[axis]);
    const [least, most] = [min(...values), max(...values)];
    return (point: Point) => length * (0.01 + (0.98 * (point[axis] - least)) / (most - least));
  };
  const [across, down] = [fit(0, width), fit(1, height)];
  const camera: Camera = (...place) => [across(slant(...place)), down(slant(...place))];
  return { back: 0xefeee9, strokes: [steelOf(bars, camera, height * 0.013)] };
}
