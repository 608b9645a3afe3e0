import { expect, it } from 'vitest';
import { parseBucketUrl } from './bucket.ts';

it.each([
  ['https://K:S@art.s3.eu-west-1.amazonaws.com', 'https://art.s3.eu-west-1.amazonaws.com', 'eu-west-1'],
  ['https://K:S@s3.cn-north-1.amazonaws.com.cn/art/', 'https://s3.cn-north-1.amazonaws.com.cn/art', 'cn-north-1'],
  ['https://K:S@a.s3.dualstack.us-west-2.amazonaws.com', 'https://a.s3.dualstack.us-west-2.amazonaws.com', 'us-west-2'],
  ['https://K:S@1f.r2.cloudflarestorage.com/art', 'https://1f.r2.cloudflarestorage.com/art', 'auto'],
  [
    'https://K:S@art.oss-cn-shanghai-internal.aliyuncs.com',
    'https://art.oss-cn-shanghai-internal.aliyuncs.com',
    'cn-shanghai',
  ],
  ['http://K:S@127.0.0.1:8333/art?region=here', 'http://127.0.0.1:8333/art', 'here'],
])('reads the bucket and its region from %s', (url, endpoint, region) => {
  expect(parseBucketUrl(url)).toEqual({
    endpoint,
    region,
    accessKeyId: 'K',
    secretAccessKey: 'S',
    prefix: 'studio-site/',
  });
});

it.each(['a/b+c=', 'a%2Fb%2Bc%3D'])('takes the secret %s as typed or as escaped', (secret) => {
  expect(parseBucketUrl(`https://K:${secret}@s3.test/art?prefix=/one/`)).toMatchObject({
    secretAccessKey: 'a/b+c=',
    prefix: 'one/',
  });
});

it.each(['s3://art', 'https://s3.test/art', 'https://K@s3.test/art', 'https://K:S@s3.test/art/folder'])(
  'refuses %s',
  (url) => {
    expect(parseBucketUrl(url)).toBeUndefined();
  },
);
