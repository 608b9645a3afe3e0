import type { IncomingMessage, ServerResponse } from 'node:http';
import helmet from 'helmet';
import { PLAYER_ORIGINS } from '../../content/videos.ts';
import type { RunSettings } from '../settings/derive.ts';

const SELF = "'self'";
const BAIDU = ['https://hm.baidu.com', 'https://hmcdn.baidu.com'];
const GOOGLE_TAG = 'https://*.googletagmanager.com';
const GOOGLE_COLLECTORS = [
  GOOGLE_TAG,
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
  'https://analytics.google.com',
  'https://www.google.com',
];

function pictureOrigins({ IMAGE_URL_TEMPLATE: template, SITE_URL, IMAGE_HOSTS }: RunSettings): string[] {
  if (!template) return [];
  return template.startsWith('{src}') ? [SITE_URL, ...IMAGE_HOSTS] : [new URL(template).origin];
}

/** helmet's headers, worked out once, so that answers that never reach Express carry them too. */
export function securityHeaders(settings: RunSettings): [string, string][] {
  const baidu = settings.BAIDU_TONGJI_ID ? BAIDU : [];
  const collectors = [...baidu, ...(settings.GA4_ID ? GOOGLE_COLLECTORS : [])];
  const middleware = helmet({
    contentSecurityPolicy: {
      // The defaults upgrade plain HTTP, which breaks any site that is not behind TLS.
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        scriptSrc: [SELF, ...baidu, ...(settings.GA4_ID ? [GOOGLE_TAG] : [])],
        // Attributes carry each picture's shape and tint, and the sanitiser lets none through from a body. Older browsers
        // know only the first of these two.
        styleSrc: [SELF, "'unsafe-inline'"],
        styleSrcElem: [SELF],
        imgSrc: [SELF, 'data:', ...pictureOrigins(settings), ...collectors],
        mediaSrc: [SELF, ...settings.IMAGE_HOSTS],
        connectSrc: [SELF, ...collectors],
        frameSrc: PLAYER_ORIGINS,
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: [SELF],
        frameAncestors: [SELF],
      },
    },
    // Video players and Baidu Tongji refuse requests that have no referrer.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    // Browsers ignore these three on plain HTTP, and complain in the console.
    strictTransportSecurity: settings.SITE_URL.startsWith('https:') && { includeSubDomains: false },
    crossOriginOpenerPolicy: settings.SITE_URL.startsWith('https:'),
    originAgentCluster: settings.SITE_URL.startsWith('https:'),
    // For Internet Explorer and Flash only.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
    xDnsPrefetchControl: false,
  });
  const headers: [string, string][] = [];
  const recorder = { setHeader: (name: string, value: string) => headers.push([name, value]), removeHeader() {} };
  middleware({} as IncomingMessage, recorder as unknown as ServerResponse, (error) => {
    if (error) throw error;
  });
  return headers;
}
