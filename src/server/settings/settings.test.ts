import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseSettings, readEnvironment, SETTING_NAMES } from './settings.ts';

describe('parseSettings', () => {
  it('needs no setting at all', () => {
    expect(parseSettings({ PORT: '', CMS_URL: ' ' })).toMatchObject({
      PORT: 3000,
      CMS_URL: undefined,
      DEFAULT_LOCALE: 'en',
      WORKS_CATEGORY_ID: 96,
    });
  });

  it.each([
    ['CMS_URL', ' "https://cms.example.org/cms/wp-json/" \r', 'https://cms.example.org/cms/wp-json'],
    ['CMS_URL', "\ufeff'HTTPS://CMS.example.org/wp-json'", 'https://cms.example.org/wp-json'],
    ['SITE_URL', 'https://example.org/', 'https://example.org'],
    ['PORT', ' 8080 ', 8080],
    ['DEFAULT_LOCALE', 'ZH', 'zh'],
    ['WARMING', 'OFF', false],
    ['ACCESS_LOG', '1', true],
    ['IMAGE_HOSTS', 'a.example.org, https://B.example.org:8443/', ['a.example.org', 'b.example.org:8443']],
    ['WORKS_CATEGORY', '%E7%BB%98%E7%94%BB', '绘画'],
    ['IMAGE_URL_TEMPLATE', '{src}?x-oss-process=style/{preset}', '{src}?x-oss-process=style/{preset}'],
    ['SITE_TITLE_ZH', '“某某工作室”', '某某工作室'],
    ['SITE_TITLE_EN', '"One" and "Two"', '"One" and "Two"'],
  ])('reads %s=%j', (name, given, value) => {
    expect(parseSettings({ [name]: given })[name]).toEqual(value);
  });

  it.each([
    ['PORT', '80a', 'a whole number from 0 to 65535'],
    ['PORT', '70000', 'a whole number'],
    ['CMS_URL', 'cms.example.org/wp-json', 'the REST base'],
    ['CMS_URL', 'https://cms.example.org/cms/wp-json/wp/v2', 'the REST base'],
    ['SITE_URL', 'https://example.org/site', 'an origin with no path'],
    ['DEFAULT_LOCALE', 'fr', 'one of en, zh'],
    ['SITE_TIMEZONE', 'Shanghai', 'a time zone'],
    ['WARMING', 'maybe', 'on or off'],
    ['IMAGE_HOSTS', '*.example.org', 'host names'],
    ['IMAGE_URL_TEMPLATE', 'https://cdn.example.org/{file}', 'an address with {src}'],
    ['TRUST_PROXY', 'nginx', 'on, off, a number of proxies'],
    ['GA4_ID', 'UA-1234-1', 'a measurement id'],
  ])('refuses %s=%s, and says what it expects', (name, given, expected) => {
    expect(() => parseSettings({ [name]: given })).toThrow(`${name} is "${given}"; expected ${expected}`);
  });

  it('names every wrong setting, and repeats no secret', () => {
    const parse = () => parseSettings({ CMS_URL: 'https://user:hunter2/x@cms.example.org', METRICS_TOKEN: 'hunter2' });
    expect(parse).toThrow(/^CMS_URL .*\nMETRICS_TOKEN .*$/);
    expect(parse).not.toThrow(/hunter2/);
  });

  it('has every setting in the manual', () => {
    const manual = fs.readFileSync(new URL('../../../docs/settings.md', import.meta.url), 'utf8');
    expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('a .env file', () => {
  const text = '# Studio\r\nexport PORT = 8080\r\nSITE_TITLE_ZH="十字" # 标题\r\nSITE_URL=https://example.org/ \r\n';
  const gbk = Buffer.concat([
    Buffer.from('PORT=8080\nSITE_URL=https://example.org\nSITE_TITLE_ZH='),
    Buffer.from('caaed7d6', 'hex'),
  ]);

  function read(bytes, environment = {}) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'settings-'));
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    fs.writeFileSync(path.join(folder, '.env'), bytes);
    return parseSettings(readEnvironment(environment, folder));
  }

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${text.slice(10)}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['GBK', gbk],
  ])('is read in %s', (_, bytes) => {
    expect(read(bytes)).toMatchObject({ PORT: 8080, SITE_TITLE_ZH: '十字', SITE_URL: 'https://example.org' });
  });

  it('gives way to the environment', () => {
    expect(read(text, { PORT: '9000' }).PORT).toBe(9000);
  });
});

it('a .env that cannot be read is named', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'settings-'));
  fs.mkdirSync(path.join(folder, '.env'));
  expect(() => readEnvironment({}, folder)).toThrow(/\.env cannot be read: EISDIR/);
  fs.rmSync(folder, { recursive: true });
});
