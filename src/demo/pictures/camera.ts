import type { Point } from './canvas.ts';
import { mix } from './palettes.ts';
import { path, polygon } from './shapes.ts';
import type { Surface } from './surface.ts';

/** In metres: to the right, up from the floor, and out from the far wall. */
export type Place = readonly [x: number, y: number, z: number];
export type Camera = (...place: Place) => Point;

interface Lens {
  /** Where the far wall's foot, at x = 0, appears. */
  origin: Point;
  /** Pixels to a metre on the far wall. */
  scale: number;
  distance: number;
  eye: number;
  /** In radians. Positive brings the right-hand side nearer. */
  turn?: number;
}

export function createCamera({ origin, scale, distance, eye, turn = 0 }: Lens): Camera {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return (x, y, z) => {
    const nearness = distance / (distance - (x * sin + z * cos));
    return [origin[0] + (x * cos - z * sin) * nearness * scale, origin[1] - (eye + (y - eye) * nearness) * scale];
  };
}

/** An upright rectangle between its top left and bottom right corners. */
export const upright =
  (camera: Camera, [left, top, start]: Place, [right, bottom, end]: Place): Surface =>
  (across, down) =>
    camera(left + (right - left) * across, top + (bottom - top) * down, start + (end - start) * across);

/** A level rectangle between two opposite corners. */
export const level =
  (camera: Camera, [left, y, far]: Place, [right, near]: Point): Surface =>
  (across, down) =>
    camera(left + (right - left) * across, y, far + (near - far) * down);

/** A solid between its least and greatest corners, lit from above. */
export function block(camera: Camera, [x0, y0, z0]: Place, [x1, y1, z1]: Place, colour: number): string {
  const face = (shade: number, a: Point, b: Point, c: Point, d: Point) => {
    const facesCamera = (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
    return facesCamera ? polygon([a, b, c, d], mix(colour, shade > 0 ? 0xffffff : 0x1c1814, Math.abs(shade))) : '';
  };
  return (
    face(-0.16, camera(x0, y1, z0), camera(x0, y1, z1), camera(x0, y0, z1), camera(x0, y0, z0)) +
    face(-0.16, camera(x1, y1, z1), camera(x1, y1, z0), camera(x1, y0, z0), camera(x1, y0, z1)) +
    face(0.22, camera(x0, y1, z0), camera(x1, y1, z0), camera(x1, y1, z1), camera(x0, y1, z1)) +
    face(0, camera(x0, y1, z1), camera(x1, y1, z1), camera(x1, y0, z1), camera(x0, y0, z1))
  );
}

/** A person seen from behind, in centimetres from the point between the feet. */
const HEAD_AND_LEGS =
  'M0-171c7 0 10 5 10 12 0 6-2 9-5 12v6h-10v-6c-3-3-5-6-5-12 0-7 3-12 10-12zM-15-70h30l-2 34-1 31 4 5h-12l-1-36-3-24-3 24-2 36h-12l4-5-1-31z';
const COAT = 'M-6-147h12l2 3c8 3 13 4 14 11l4 34-2 20h-4l2 24c-14 4-30 4-44 0l2-24h-4l-2-20 4-34c1-7 6-8 14-11z';

export function figure(camera: Camera, x: number, z: number, coat: number): string {
  const feet = camera(x, 0, z);
  const scale = (feet[1] - camera(x, 1, z)[1]) / 100;
  const shade = `<ellipse cx="${feet[0]}" cy="${feet[1]}" rx="${32 * scale}" ry="${4 * scale}" opacity="0.16"/>`;
  return shade + path(HEAD_AND_LEGS, feet, scale, 0x1d1c1e) + path(COAT, feet, scale, coat);
}
