import type { Drawing } from '../../studio.ts';
import { createChance } from '../chance.ts';
import { crossMark } from '../lettering.ts';
import { composePainting, type Layer, wholeCells } from '../painting.ts';
import { COLOURS, type Colours, isPale, mix } from '../palettes.ts';
import type { Scene } from '../scene.ts';
import { line } from '../shapes.ts';
import { createStage } from '../stage.ts';
import { flat, inset, lay } from '../surface.ts';

const PENCIL = 0x55524e;
const SEAL = 0xc2301f;

/** Colours meant for a dark ground would vanish on a white sheet, so the ground becomes the darkest ink. */
function inks(colours: Colours): Colours {
  const { ground, glow, body, accent, spark } = colours;
  if (isPale(ground)) return { ...colours, glow: mix(ground, glow, 0.5), net: mix(glow, 0xffffff, 0.3), spark };
  const wash = isPale(accent) ? accent : body;
  return {
    ground,
    glow: mix(wash, glow, 0.2),
    net: mix(ground, 0xffffff, 0.6),
    body: mix(glow, body, 0.25),
    accent: ground,
    spark: ground,
  };
}

/** A drawing leaves much of its sheet bare. */
const lighten = (layer: Layer): Layer => ({
  ...layer,
  weight: layer.weight * (layer.offset ? 0.8 : 0.95),
  span: layer.span * 0.92,
  threshold: layer.threshold < 0 ? 0.1 : layer.threshold - 0.08,
});

export function paper({ seed, palette, width, height }: Drawing): Scene {
  const { between, pick } = createChance(seed);
  const stage = createStage(pick([0xf0e9d9, 0xede8de, 0xe9dfc8]));
  const area = inset({ x: 0, y: 0, width, height }, Math.min(width, height) * between(0.1, 0.14));
  const surface = flat(area);
  const cells = 2 * Math.round(between(10, 15));
  const window = wholeCells(cells, area);

  // The ruled grid overshoots, as a draughtsman's does.
  for (let column = 0; column <= window.width; column++) {
    const across = column / window.width;
    stage.back += line(
      [surface(across, -between(0.01, 0.03)), surface(across, between(1.01, 1.03))],
      PENCIL,
      1.4,
      0.26,
    );
  }
  for (let row = 0; row <= window.height; row++) {
    const down = row / window.height;
    stage.back += line([surface(-between(0.01, 0.03), down), surface(between(1.01, 1.03), down)], PENCIL, 1.4, 0.26);
  }
  const { layers } = composePainting(seed, inks(COLOURS[palette]));
  stage.strokes.push(lay({ seed, cells, layers: layers.map(lighten) }, window, surface, 0));

  stage.back += crossMark([area.x + area.width - 18, height - area.y * 0.42], 36, SEAL);
  return stage;
}
