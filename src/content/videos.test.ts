import { expect, test } from 'vitest';
import { externalVideo } from './videos.ts';

const YOUTUBE = 'https://www.youtube-nocookie.com/embed';

test.each([
  ['https://youtu.be/a?t=1m30s', `${YOUTUBE}/a?autoplay=1&start=90`, 'https://www.youtube.com/watch?t=90&v=a'],
  [
    'https://www.youtube.com/embed/a?start=90&list=PL1',
    `${YOUTUBE}/a?autoplay=1&list=PL1&start=90`,
    'https://www.youtube.com/watch?list=PL1&t=90&v=a',
  ],
  ...['embed/videoseries', 'playlist'].map((path) => [
    `https://www.youtube.com/${path}?list=PL1`,
    `${YOUTUBE}/videoseries?autoplay=1&list=PL1`,
    'https://www.youtube.com/playlist?list=PL1',
  ]),
  [
    'https://www.bilibili.com/video/BV1a/?p=3&t=12.5',
    'https://player.bilibili.com/player.html?bvid=BV1a&p=3&t=12',
    'https://www.bilibili.com/video/BV1a?p=3&t=12',
  ],
  [
    'https://player.vimeo.com/video/12?badge=0&h=KEY#t=1m',
    'https://player.vimeo.com/video/12?autoplay=1&h=KEY#t=60s',
    'https://vimeo.com/12/KEY#t=60s',
  ],
])('%s keeps its time, part, list and key', (address, player, href) => {
  expect(externalVideo(address)).toMatchObject({ player, href });
});
