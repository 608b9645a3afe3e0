/**
 * Writes static/demo/hero.mp4, in which a painting is laid down cross by cross. It needs ffmpeg, so the film is committed.
 * Run it from the project's folder: npx esbuild src/demo/pictures/make-film.ts --bundle --platform=node | node
 */
import { spawn } from 'node:child_process';
import { Readable } from 'node:stream';
import { blankCanvas, paint } from './canvas.ts';
import { noise } from './chance.ts';
import { composePainting, wholeCells } from './painting.ts';
import { COLOURS } from './palettes.ts';
import { flat, lay } from './surface.ts';

const FRAME = { x: 0, y: 0, width: 1280, height: 720 };
const FRAMES_A_SECOND = 24;
const SECONDS = 6;

/** Each layer sweeps across from the left, a little after the one beneath it. */
function timedStrokes() {
  const painting = { ...composePainting(12, COLOURS.midnight), cells: 32 };
  return painting.layers.flatMap((layer, depth) =>
    [...lay({ ...painting, layers: [layer] }, wholeCells(painting.cells, FRAME), flat(FRAME), -1)].map(
      (stroke, index) => {
        const sweep = Math.max(0, (stroke.from[0] + stroke.from[1] / 2) / FRAME.width);
        const second = depth * 0.65 + sweep * 1.5 + noise(depth, index) * 0.5;
        return { stroke, frame: Math.floor(second * FRAMES_A_SECOND) };
      },
    ),
  );
}

function* frames(): Generator<Buffer> {
  const canvas = blankCanvas(FRAME.width, FRAME.height, COLOURS.midnight.ground);
  const strokes = timedStrokes();
  for (let now = 0; now < SECONDS * FRAMES_A_SECOND; now++) {
    for (const { stroke, frame } of strokes) if (frame === now) paint(canvas, stroke);
    yield Buffer.from(canvas.pixels);
  }
}

const CHORD = `0.03*(sin(2*PI*220*t)+0.6*sin(2*PI*330*t)+0.3*sin(2*PI*554*t))*sin(PI*t/${SECONDS})`;
const OPTIONS = [
  `-y -loglevel error -f rawvideo -pix_fmt rgb24 -s ${FRAME.width}x${FRAME.height} -r ${FRAMES_A_SECOND} -i -`,
  `-f lavfi -i aevalsrc=${CHORD}:d=${SECONDS} -c:a aac -b:a 24k`,
  '-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1',
  '-c:v libx264 -preset slow -crf 28 -movflags +faststart static/demo/hero.mp4',
];

const ffmpeg = spawn('ffmpeg', OPTIONS.join(' ').split(' '), { stdio: ['pipe', 'inherit', 'inherit'] });
ffmpeg.on('exit', (code) => process.exit(code ?? 1));
Readable.from(frames()).pipe(ffmpeg.stdin);
