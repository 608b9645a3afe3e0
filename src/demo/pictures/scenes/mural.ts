import { cycle } from '../../cycle.ts';
import type { Drawing } from '../../studio.ts';
import { block, type Camera, createCamera, figure, level, upright } from '../camera.ts';
import { type Chance, createChance } from '../chance.ts';
import { COLOURS, mix } from '../palettes.ts';
import type { Scene } from '../scene.ts';
import { ellipse, fade, line, polygon } from '../shapes.ts';
import { createStage, hang } from '../stage.ts';
import { corners, flat } from '../surface.ts';

/** In metres. The painting starts at `sill`; below it, if there is room, is a glazed ground floor. */
const BUILDINGS: { half: number; tall: number; sill: number }[] = [
  { half: 9.5, tall: 7.6, sill: 0.4 },
  { half: 8.5, tall: 9.4, sill: 3 },
  { half: 11, tall: 6.4, sill: 0.3 },
];
const SKIES = [0x8fb7d9, 0xa9c3d4, 0x9db3d6];
const HAZE = 0xf0ebe0;
const PASSERS_BY = [
  { x: -3.2, coat: 0xe6dfd0 },
  { x: -2.5, coat: 0x2c2c30 },
  { x: 5.5, coat: 0xb5482f },
];

function tree(camera: Camera, x: number, z: number, { between }: Chance): string {
  const metre = camera(x, 0, z)[1] - camera(x, 1, z)[1];
  const leaves = Array.from({ length: 420 }, (_, index) => {
    const [angle, reach] = [between(0, 7), Math.sqrt(between(0, 1))];
    const centre = camera(x + Math.cos(angle) * reach * 1.6, 4.3 + Math.sin(angle) * reach * 2.1, z);
    const size = metre * between(0.07, 0.2);
    return ellipse(centre, size, size * 0.75, mix(0x3b5538, 0x93a866, (index / 420) * between(0.3, 1)), 0.9);
  });
  const shade = ellipse(camera(x + 0.5, 0, z), metre * 1.6, metre * 0.1, 0, 0.12);
  return shade + line([camera(x, 0, z), camera(x, 4, z)], 0x453a30, metre * 0.13) + leaves.join('');
}

function skyline(horizon: number, width: number, { between }: Chance): string {
  return Array.from({ length: 18 }, (_, index) => {
    const tall = width * between(0.03, 0.13);
    const tower = flat({
      x: (width * index) / 18,
      y: horizon - tall,
      width: width * between(0.04, 0.08),
      height: tall,
    });
    return polygon(corners(tower), 0x8d9aa6, between(0.15, 0.3));
  }).join('');
}

export function mural({ seed, palette, width, height }: Drawing): Scene {
  const chance = createChance(seed);
  const { half, tall, sill } = cycle(BUILDINGS, seed);
  const side = chance.pick([-1, 1]);
  const scale = Math.min(width / 27, height / 13.5);
  const camera = createCamera({
    origin: [width * (0.5 - side * 0.05), height * 0.86],
    scale,
    distance: 34,
    eye: 1.7,
    turn: side * 0.36,
  });
  const horizon = height * 0.86 - scale * 1.2;
  const stage = createStage(HAZE);
  stage.back += fade(corners(flat({ x: 0, y: 0, width, height: horizon })), chance.pick(SKIES), 1, 0.08);
  stage.back += skyline(horizon, width, chance) + polygon(corners(flat({ x: 0, y: horizon, width, height })), 0xc9c3b7);
  for (let x = -20; x <= 20; x += 2) stage.back += line([camera(x, 0, 0), camera(x, 0, 20)], 0x6b665c, 1.2, 0.18);
  stage.back += polygon(corners(level(camera, [-half - 0.3, 0, 0], [half + 0.3, 1])), 0, 0.12);
  stage.back += block(camera, [-half - 0.3, 0, -9], [half + 0.3, tall + 0.3, 0], 0xece7dc);
  for (let x = -half; sill > 2 && x < half - 0.1; x += half / 6) {
    const pane = corners(upright(camera, [x + 0.05, sill - 0.3, 0], [x + half / 6 - 0.05, 0.05, 0]));
    stage.back += polygon(pane, 0x2b3439) + fade(pane, 0xe8c890, 0.05, 0.4);
  }
  const wall = upright(camera, [-half, tall, 0], [half, sill, 0]);
  hang(stage, wall, { seed, colours: COLOURS[palette], width: 2 * half, height: tall - sill, cells: 48 });
  stage.front += tree(camera, -side * (half + 0.6), 3, chance);
  for (const { x, coat } of PASSERS_BY) {
    stage.front += figure(camera, side * x, chance.between(4, 5), coat);
  }
  return stage;
}
