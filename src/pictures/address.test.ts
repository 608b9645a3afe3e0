import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PRESETS, pictureUrl } from '../content/pictures.ts';
import { mayFetch, parsePicturePath, parseUploadPath } from './address.ts';
import { Refusal } from './refusal.ts';

const sources = {
  uploads: new URL('http://cms.test/cms/wp-content/uploads/'),
  allowedHosts: ['pictures.test', 'other.test:8443', 'secure.test:443'],
};
const RUNS = { seed: 1988, numRuns: 3000 };

const PIECES = [
  '/',
  '/',
  '..',
  '.',
  '%2e',
  '%2E%2e',
  '%2f',
  '%5c',
  '\\',
  '%00',
  '%25',
  '%252e',
  '%',
  '?',
  '#',
  '%3f',
  '@',
  ':',
  ';',
  ' ',
  '\t',
  'a',
  'a',
  '2022',
  '格',
  '%e6%a0%bc',
  '.php',
  '.jpg',
  'cms.test',
];
const awkwardPath = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(''));

function unlessRefused(parse) {
  try {
    return parse();
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    expect(error.status).toBeLessThan(500);
  }
}

describe('addresses', () => {
  it('refuses a path or keeps it under uploads, even if the host decodes it twice', () => {
    let accepted = 0;
    const property = fc.property(awkwardPath, (path) => {
      const url = unlessRefused(() => parseUploadPath(path, sources));
      if (!url) return;
      accepted++;
      expect(url.href.startsWith(sources.uploads.href)).toBe(true);
      expect(url.search + url.hash).toBe('');
      const names = unescape(unescape(url.pathname)).split(/[/\\]/).slice(4);
      expect(names).toHaveLength(path.split('/').length);
      expect(names.filter((name) => name === '..' || name.includes('\0') || name.endsWith('.php'))).toEqual([]);
    });
    fc.assert(property, RUNS);
    expect(accepted).toBeGreaterThan(100);
  });

  it('never leads to a host that is not listed', () => {
    const host = fc.oneof(
      fc.constant('pictures.test'),
      awkwardPath.map((rest) => `pictures.test${rest}`),
    );
    const property = fc.property(host, awkwardPath, (name, path) => {
      const address = unlessRefused(() => parsePicturePath(`w720/https/${name}/${path}.avif`, '', sources));
      if (address) expect(address.file.href).toMatch(/^https:\/\/pictures\.test\//);
    });
    fc.assert(property, RUNS);
  });

  it('reads back every address that pages write', () => {
    const name = fc.stringMatching(/^[a-z0-9格][a-z0-9格é _+,@&#?()-]{0,12}$/);
    const preset = fc.constantFrom(...Object.keys(PRESETS));
    const root = fc.constantFrom('/uploads/', 'https://pictures.test/', 'https://other.test:8443/');
    const names = fc.array(name, { minLength: 1, maxLength: 3 });
    const property = fc.property(root, names, preset, fc.constantFrom('avif', 'jpg'), (from, path, size, format) => {
      const url = pictureUrl(`${from}${path.map(encodeURIComponent).join('/')}.png`, size, format);
      const { file, ...rest } = parsePicturePath(url.slice('/img/'.length), '', sources);
      expect(rest).toEqual({ preset: size, format });
      expect(decodeURIComponent(file.href)).toBe(
        `${from === '/uploads/' ? sources.uploads : from}${path.join('/')}.png`,
      );
    });
    fc.assert(property, RUNS);
  });

  it.each([
    ['http://cms.test/cms/wp-content/uploads/a.jpg', true],
    ['https://cms.test/cms/wp-content/uploads/a.jpg', true],
    ['https://pictures.test/a.jpg?signature=1', true],
    ['https://secure.test/a.jpg', true],
    ['http://secure.test/a.jpg', false],
    ['https://pictures.test:8443/a.jpg', false],
    ['https://other.test/a.jpg', false],
    ['https://pictures.test.elsewhere.test/a.jpg', false],
    ['ftp://pictures.test/a.jpg', false],
    ['http://cms.test/cms/wp-login.php', false],
    ['http://cms.test/cms/wp-content/uploads-old/a.jpg', false],
    ['http://cms.test/cms/wp-content/uploads/..%2f..%2fa.jpg', false],
  ])('judges a redirect to %s: %s', (url, allowed) => {
    expect(mayFetch(new URL(url), sources)).toBe(allowed);
  });
});
