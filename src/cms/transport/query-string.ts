type Scalar = string | number | boolean | undefined | null;
export interface Params {
  [name: string]: Scalar | Scalar[] | Params;
}

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const isEmpty = (value: unknown) => value === undefined || value === null || value === '';
const encode = (value: Scalar) => encodeURIComponent(typeof value === 'boolean' ? Number(value) : String(value));

function pairsOf(params: Params, parent?: string): string[] {
  return Object.entries(params).flatMap(([key, value]) => {
    const name = parent ? `${parent}[${snakeCase(key)}]` : snakeCase(key);
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return pairsOf(value, name);
    const values = [value].flat().filter((one) => !isEmpty(one));
    return values.length > 0 ? `${name}=${values.map(encode).join(',')}` : [];
  });
}

/** Names become snake_case, lists are joined by commas, and empty values, which WordPress rejects, are left out. */
export function withParams(path: string, params: Params = {}): string {
  const pairs = pairsOf(params);
  return pairs.length > 0 ? `${path}?${pairs.join('&')}` : path;
}
