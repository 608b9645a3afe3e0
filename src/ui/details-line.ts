/** `2024 · Acrylic on linen`, from whichever parts are known. */
export function detailsLine(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
