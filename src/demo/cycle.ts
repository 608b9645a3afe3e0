/** The choice at this position, going round as often as needed. */
export function cycle<T>(choices: readonly T[], position: number): T {
  const choice = choices[Math.abs(position) % choices.length];
  if (choice === undefined) throw new Error('The demo studio has nothing to choose from');
  return choice;
}
