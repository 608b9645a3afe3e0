/** What the buttons beside a checklist's line do, on the server and in the browser alike. */

export const CHANGES = ['up', 'down', 'remove'] as const;
export type Change = (typeof CHANGES)[number];

export function changed(ids: number[], change: Change, id: number): number[] {
  const others = ids.filter((other) => other !== id);
  if (change === 'remove' || !ids.includes(id)) return others;
  const place = Math.max(ids.indexOf(id) + (change === 'up' ? -1 : 1), 0);
  return [...others.slice(0, place), id, ...others.slice(place)];
}
