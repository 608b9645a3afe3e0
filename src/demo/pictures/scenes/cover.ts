import { cycle } from '../../cycle.ts';
import type { Drawing } from '../../studio.ts';
import { crossMark, studioName } from '../lettering.ts';
import { COLOURS, type Colours, isPale } from '../palettes.ts';
import type { Scene } from '../scene.ts';
import { polygon } from '../shapes.ts';
import { createStage, hang, type Stage } from '../stage.ts';
import { corners, flat, part, type Surface } from '../surface.ts';

interface Book {
  face: Surface;
  width: number;
  colours: Colours;
  /** Starts the cover in a colour, with the painting on a part of it, measured in shares of the whole. */
  bind(colour: number, plate: [x: number, y: number, width: number, height: number], cells: number): Stage;
}

/** Sets the type and ornament of one design. */
type Layout = (book: Book) => Stage;

const INK = 0x171615;
const CARD = 0xeee9dd;
const legibleOn = (colour: number) => (isPale(colour) ? INK : 0xfaf6ea);

const banded: Layout = ({ face, width, colours, bind }) => {
  const stage = bind(CARD, [0, 0.3, 1, 0.7], 22);
  stage.front += studioName(face(0.1, 0.07), width * 0.42, INK);
  stage.front += crossMark(face(0.87, 0.1), width * 0.09, isPale(colours.ground) ? colours.body : colours.glow);
  return stage;
};

const labelled: Layout = ({ face, width, colours, bind }) => {
  const stage = bind(colours.ground, [0, 0, 1, 1], 28);
  stage.front += polygon(corners(part(face, 0.46, 0.11, 0.54, 0.22)), 0xfaf6ea);
  stage.front += studioName(face(0.53, 0.155), width * 0.36, INK);
  return stage;
};

const tippedIn: Layout = ({ face, width, colours, bind }) => {
  const stage = bind(colours.glow, [0.17, 0.11, 0.7, 0.56], 18);
  stage.front += studioName(face(0.17, 0.76), width * 0.34, legibleOn(colours.glow));
  return stage;
};

const closeUp: Layout = ({ face, width, colours, bind }) => {
  const stage = bind(colours.ground, [0, 0, 1, 1], 8);
  stage.front += polygon(corners(part(face, 0, 0.7, 1, 0.3)), INK);
  stage.front += studioName(face(0.1, 0.765), width * 0.44, CARD);
  return stage;
};

const quarterBound: Layout = ({ face, width, colours, bind }) => {
  const stage = bind(colours.accent, [0.4, 0, 0.6, 1], 26);
  const ink = legibleOn(colours.accent);
  stage.front += studioName(face(0.085, 0.07), width * 0.26, ink) + crossMark(face(0.13, 0.91), width * 0.09, ink);
  return stage;
};

const emblem: Layout = ({ face, width, colours, bind }) => {
  const stage = bind(colours.ground, [0, 0.78, 1, 0.22], 24);
  stage.front += crossMark(face(0.52, 0.47), width * 0.56, colours.body);
  stage.front += studioName(face(0.1, 0.07), width * 0.28, legibleOn(colours.ground));
  return stage;
};

const LAYOUTS: Layout[] = [banded, labelled, tippedIn, closeUp, quarterBound, emblem];

export function cover({ seed, palette, width, height }: Drawing): Scene {
  const face = flat({ x: 0, y: 0, width, height });
  const colours = COLOURS[palette];
  const bind: Book['bind'] = (colour, plate, cells) => {
    const stage = createStage(colour);
    hang(stage, part(face, ...plate), { seed, colours, width: plate[2] * width, height: plate[3] * height, cells });
    return stage;
  };
  const stage = cycle(LAYOUTS, seed)({ face, width, colours, bind });
  const hinge = (x: number, across: number, colour: number) =>
    polygon(corners(part(face, x, 0, across, 1)), colour, 0.14);
  stage.front += hinge(0, 0.006, 0) + hinge(0.028, 0.008, 0) + hinge(0.036, 0.005, 0xffffff);
  return stage;
}
