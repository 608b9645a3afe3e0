import fs from 'node:fs';
import { expect, test } from 'vitest';
import { FIELDS, POST_TYPES, TAXONOMIES } from './content-model.ts';

test('the manual names every type, taxonomy and field', () => {
  const manual = fs.readFileSync(new URL('../../docs/content-model.md', import.meta.url), 'utf8');
  const routes = [...Object.values(POST_TYPES), ...TAXONOMIES].map(({ route }) => route);
  const names = [...routes, ...FIELDS.map(({ name }) => name)];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
