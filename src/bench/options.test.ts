import { expect, it } from 'vitest';
import { parseOptions, UsageError } from './options.ts';

it('runs chosen scenarios in their own order', () => {
  expect(parseOptions(['--only', 'cached, first-visit', '--seconds=5', '--peer'])).toEqual({
    scenarios: ['first-visit', 'cached'],
    seconds: 5,
    peer: true,
  });
});

it('runs on a deployment only what needs no control of it', () => {
  expect(parseOptions(['--url', 'https://studio.example/'])).toMatchObject({
    url: 'https://studio.example',
    scenarios: ['first-visit', 'cached', 'phone'],
  });
});

it.each([
  ['--fast', "Unknown option '--fast'"],
  ['cached', "Unexpected argument 'cached'"],
  ['--only=quick', '--only names "quick"'],
  ['--only=', '--only names ""'],
  ['--seconds=0', 'from 1 to 60'],
  ['--seconds=61', 'from 1 to 60'],
  ['--seconds=1.5', 'from 1 to 60'],
  ['--url=', 'must be an origin'],
  ['--url=studio.example', 'must be an origin'],
  ['--url=ftp://studio.example', 'must be an origin'],
  ['--url=https://studio.example/en', 'must be an origin'],
  ['--url=https://me:secret@studio.example', 'must be an origin'],
  ['--url=https://studio.example --peer', 'cannot be combined with --peer'],
  ['--url=https://studio.example --only=large', 'with --url, expected any of first-visit, cached, phone'],
])('refuses %s', (args, message) => {
  const parse = () => parseOptions(args.split(' '));
  expect(parse).toThrow(UsageError);
  expect(parse).toThrow(message);
});
