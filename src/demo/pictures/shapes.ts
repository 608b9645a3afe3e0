/** The few SVG elements that scenes are made of. None is a filter, which would cost more than the rest together. */
import type { Point } from './canvas.ts';

type Fill = number | string;

const css = (fill: Fill) => (typeof fill === 'string' ? fill : `#${fill.toString(16).padStart(6, '0')}`);
const list = (points: readonly Point[]) => points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');

export const polygon = (points: readonly Point[], fill: Fill, opacity = 1) =>
  `<polygon points="${list(points)}" fill="${css(fill)}" fill-opacity="${opacity}"/>`;

export const line = (points: readonly Point[], colour: number, width: number, opacity = 1) =>
  `<polyline points="${list(points)}" fill="none" stroke="${css(colour)}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;

export const ellipse = ([x, y]: Point, across: number, down: number, fill: Fill, opacity = 1) =>
  `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="${css(fill)}" fill-opacity="${opacity}"/>`;

export const ring = ([x, y]: Point, radius: number, colour: number, width: number, opacity = 1) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${css(colour)}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;

export const everywhere = (colour: number) => `<rect width="100%" height="100%" fill="${css(colour)}"/>`;

/** Path data drawn at a place and scale, filled or, given a width, traced. */
export function path(data: string, [x, y]: Point, scale: number, colour: number, width?: number): string {
  const paint = width ? `fill="none" stroke="${css(colour)}" stroke-width="${width}"` : `fill="${css(colour)}"`;
  return `<path d="${data}" transform="translate(${x} ${y}) scale(${scale})" ${paint}/>`;
}

/** A polygon of one colour whose opacity changes from top to bottom. */
export function fade(points: readonly Point[], colour: number, top: number, bottom: number): string {
  const id = `fade-${colour}-${top}-${bottom}`;
  const stop = (offset: number, opacity: number) =>
    `<stop offset="${offset}" stop-color="${css(colour)}" stop-opacity="${opacity}"/>`;
  return `<linearGradient id="${id}" x2="0" y2="1">${stop(0, top)}${stop(1, bottom)}</linearGradient>${polygon(points, `url(#${id})`)}`;
}

const SHADOW_STEPS = 7;

/** Faint copies of an outline, each a little wider and lower, which add up to a soft shadow. */
export function shadow(points: readonly Point[], depth: number): string {
  return Array.from({ length: SHADOW_STEPS }, (_, step) => {
    const spread = (depth * (step + 1)) / SHADOW_STEPS;
    const moved = points.map(([x, y]): Point => [x + spread * 0.25, y + spread * 0.6]);
    return `<polygon points="${list(moved)}" fill="none" stroke="#201810" stroke-opacity="0.045" stroke-width="${spread * 1.5}" stroke-linejoin="round"/>`;
  }).join('');
}
