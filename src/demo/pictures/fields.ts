import { cycle } from '../cycle.ts';
import { type Chance, createChance, noise } from './chance.ts';

/**
 * How strongly a layer wants to be painted at a place, from 0 to 1. The canvas's centre is 0,0 and its long side runs
 * from -1 to 1. Each layer asks with a different `phase`, which is what sets the colours beside one another.
 */
type Field = (x: number, y: number, phase: number) => number;
type Motif = (chance: Chance, seed: number) => Field;

const wave = (turns: number) => 0.5 + 0.5 * Math.cos(turns * 2 * Math.PI);
const fold = (turns: number) => Math.abs(turns - Math.round(turns));

const waves: Motif = ({ between }) => {
  const [slope, pace, bend, start] = [between(-0.9, 0.9), between(0.8, 1.3), between(2.2, 3.8), between(0, 6)];
  return (x, y, phase) =>
    wave((y + slope * x) * pace + 0.24 * Math.sin(x * bend + start) + 0.1 * Math.sin(y * 4 - x * 5) + phase);
};

const diamonds: Motif = ({ between }) => {
  const pace = between(1, 1.7);
  return (x, y, phase) => wave((Math.abs(x) + Math.abs(y)) * pace + phase);
};

const tartan: Motif = ({ between }) => {
  const pace = between(1.1, 1.8);
  const sett = (at: number, phase: number) => 0.72 * wave(Math.abs(at) * pace + phase) + 0.28 * wave(at * pace * 4);
  return (x, y, phase) => {
    const [warp, weft] = [sett(x, phase), sett(y, phase)];
    return 0.72 * Math.max(warp, weft) + 0.2 * (warp + weft) - 0.06;
  };
};

const halo: Motif = ({ between }) => {
  const [left, top, pace] = [between(-0.3, 0.3), between(-0.3, 0.2), between(0.9, 1.5)];
  return (x, y, phase) => {
    const distance = Math.hypot(x - left, y - top);
    return wave(distance * pace + phase * 0.8 - 0.1) * (1.1 - 0.3 * distance);
  };
};

const clouds: Motif = ({ between }) => {
  const [a, b, c] = [between(0, 6), between(0, 6), between(0, 6)];
  return (x, y, phase) =>
    wave(0.3 * Math.sin(x * 2.6 + a + Math.sin(y * 3 + b)) + 0.3 * Math.sin(y * 2.9 + c + Math.sin(x * 3.4)) + phase);
};

const chevrons: Motif = ({ between, pick }) => {
  const [peaks, pace] = [pick([0.5, 1, 1.5]), between(1, 1.6)];
  return (x, y, phase) => wave((y - fold(x * peaks) / peaks) * pace + phase);
};

const patchwork: Motif = ({ pick }, seed) => {
  const patches = pick([2, 3, 4]);
  return (x, y, phase) => {
    const patch = noise(seed, Math.floor(x * patches), Math.floor(y * patches));
    return wave(patch + 0.45 * Math.max(fold(x * patches + 0.5), fold(y * patches + 0.5)) + phase);
  };
};

const star: Motif = ({ between }) => {
  const pace = between(0.8, 1.3);
  return (x, y, phase) => {
    const offRay = Math.min(Math.abs(x), Math.abs(y), Math.abs(Math.abs(x) - Math.abs(y)) / Math.SQRT2);
    return wave((offRay * 2 + Math.hypot(x, y) * 0.6) * pace + phase - 0.15);
  };
};

const harlequin: Motif = ({ pick }) => {
  const repeats = pick([0.75, 1]);
  return (x, y, phase) => wave((fold(x * repeats) + fold(y * repeats * 0.75)) * 2 + phase + y * 0.12);
};

const rain: Motif = ({ between }, seed) => {
  const streaks = between(6, 11);
  return (x, y, phase) => wave(y * 0.42 + 0.42 * noise(seed, Math.floor(x * streaks)) + 0.12 * Math.sin(x * 3) + phase);
};

const MOTIFS: Motif[] = [clouds, waves, diamonds, rain, tartan, halo, chevrons, patchwork, harlequin, star, waves];

export function createField(seed: number): Field {
  return cycle(MOTIFS, seed)(createChance(seed + 1), seed);
}
