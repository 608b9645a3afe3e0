import { expect, test } from 'vitest';
import { describeDevice } from './device.ts';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148';
const ANDROID = 'Mozilla/5.0 (Linux; Android 14) Chrome/120.0 Mobile Safari/537.36';

test.each([
  ['Mozilla/5.0 (X11; Linux x86_64) Firefox/130.0', { type: 'desktop', ios: false, android: false, app: 'browser' }],
  [IPHONE, { type: 'mobile', ios: true, android: false, app: 'browser' }],
  [`${IPHONE} Weibo (iPhone15,2__weibo__14.0.0)`, { ios: true, app: 'weibo' }],
  [`${ANDROID} MQQBrowser/6.2 MicroMessenger/8.0`, { type: 'mobile', android: true, app: 'wechat' }],
  [`${ANDROID} MQQBrowser/6.2 QQ/9.0.0`, { app: 'qq' }],
  [`${ANDROID} MQQBrowser/14.0`, { app: 'browser' }],
  ['BlackBerry9700/5.0', { type: 'mobile', app: 'unknown' }],
  ['', { type: 'desktop', app: 'unknown' }],
])('%s is %j', (userAgent, expected) => {
  expect(describeDevice(userAgent, 1000, 800)).toMatchObject(expected);
});

test.each([
  [480, 'small', true],
  [481, 'big', true],
  [576, 'big', true],
  [577, 'big', false],
])('a window %i px wide is %s, and mobile is %s', (width, size, mobile) => {
  expect(describeDevice('', width, 800)).toMatchObject({ width, height: 800, size, mobile });
});
