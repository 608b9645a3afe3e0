import { type Camera, level, type Place, upright } from './camera.ts';
import { mix } from './palettes.ts';
import { fade, line, polygon, shadow } from './shapes.ts';
import { type Artwork, createStage, hang, type Stage } from './stage.ts';
import { corners } from './surface.ts';

interface Room {
  left: number;
  right: number;
  height: number;
  /** How far the side walls come towards the camera. */
  depth: number;
  wall: number;
  floor: number;
  /** The width of a board or slab. */
  boards: number;
}

const SHADE = 0x2a241c;

export function buildRoom(camera: Camera, { left, right, height, depth, wall, floor, boards }: Room): Stage {
  const stage = createStage(mix(wall, SHADE, 0.14));
  const farWall = corners(upright(camera, [left, height, 0], [right, 0, 0]));
  const ground = corners(level(camera, [left, 0, 0], [right, depth]));
  const side = (x: number, shade: number) =>
    polygon(corners(upright(camera, [x, height, 0], [x, 0, depth])), mix(wall, SHADE, shade));
  stage.back += side(left, 0.075) + side(right, 0.045) + polygon(farWall, wall) + polygon(ground, floor);
  stage.back += fade(corners(upright(camera, [left, 1.4, 0], [right, 0, 0])), SHADE, 0, 0.05);
  stage.back += fade(corners(level(camera, [left, 0, 0], [right, depth / 3])), wall, 0.3, 0);
  for (let x = left + boards; x < right; x += boards) {
    stage.back += line([camera(x, 0, 0), camera(x, 0, depth)], SHADE, 1.5, 0.09);
  }
  const skirting = [camera(left, 0, depth), camera(left, 0, 0), camera(right, 0, 0), camera(right, 0, depth)];
  stage.back += line(skirting, SHADE, 3, 0.4);
  return stage;
}

/** Hangs a painting between two corners, with its shadow on the wall and its colour in the polished floor. */
export function hangOnWall(stage: Stage, camera: Camera, from: Place, to: Place, artwork: Artwork): void {
  const surface = upright(camera, from, to);
  const reflection = upright(camera, [from[0], -to[1], from[2]], [to[0], -from[1], to[2]]);
  stage.back += fade(corners(reflection), artwork.colours.ground, 0.13, 0) + shadow(corners(surface), 12);
  hang(stage, surface, artwork);
}
