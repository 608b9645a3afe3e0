import { cycle } from '../cycle.ts';
import { PALETTES, type Palette } from '../studio.ts';

/** Colours are 0xRRGGBB, listed in the order in which they are painted. */
export interface Colours {
  ground: number;
  /** Broad strokes that make parts of the ground glow. */
  glow: number;
  /** The grid that covers the whole canvas. */
  net: number;
  body: number;
  accent: number;
  spark: number;
}

const colours = (ground: number, glow: number, net: number, body: number, accent: number, spark: number): Colours => ({
  ground,
  glow,
  net,
  body,
  accent,
  spark,
});

export const COLOURS: Record<Palette, Colours> = {
  midnight: colours(0x0c2145, 0x1559b8, 0x4d6a86, 0x2cc8b8, 0xffcf33, 0xfff8e0),
  ember: colours(0x150f14, 0x1f47ad, 0x7d2a22, 0xe8391f, 0xff9a1f, 0xffeccb),
  vermilion: colours(0xb51a16, 0xee4420, 0x7a1014, 0xff8a45, 0xffc0a0, 0xfff6e8),
  saffron: colours(0xf5be16, 0xee8410, 0xffeea8, 0xd8480f, 0x5e2a10, 0x231a10),
  chalk: colours(0xebe2cd, 0xdca878, 0xfffdf6, 0xc4502a, 0x7a2e1c, 0x191715),
  moss: colours(0x11241b, 0x1b6340, 0x456b4a, 0xb5dc2c, 0xff5fa0, 0xfbf7e2),
  harbour: colours(0x06303d, 0x09708a, 0x2b6674, 0x58c4d4, 0xe3f4ee, 0xff7f50),
  plum: colours(0x2a1038, 0x6a2391, 0x63406f, 0xd9499c, 0xffab8a, 0xfff0d2),
  ash: colours(0x232426, 0x4b4e53, 0x55565a, 0x9a9ca0, 0xdedcd6, 0xffffff),
  neon: colours(0x09090e, 0x4a16c9, 0x14605c, 0xff2e93, 0x4dff7c, 0xf6ff3d),
  porcelain: colours(0xeeefec, 0x9dbcea, 0xb9c3d4, 0x2f69cf, 0x143ea6, 0x0a1a55),
  earth: colours(0x3d2617, 0x934820, 0x7d5a38, 0xd8952f, 0xefd29c, 0xfdf4df),
};

export const channels = (colour: number) => [colour >> 16, (colour >> 8) & 255, colour & 255] as const;

/** `amount` runs from 0, all `from`, to 1, all `to`. */
export function mix(from: number, to: number, amount: number): number {
  const blend = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount) << shift;
  return blend(16) | blend(8) | blend(0);
}

/** A palette that can hang beside this one. Steps that differ give different palettes, and 0 gives the same. */
export function companion(palette: Palette, step: number): Colours {
  return COLOURS[cycle(PALETTES, PALETTES.indexOf(palette) + step * 5)];
}

export const isPale = (colour: number) => channels(colour).reduce((sum, channel) => sum + channel) > 420;
