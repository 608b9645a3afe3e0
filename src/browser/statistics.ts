import type { Statistics } from '../content/display.ts';

declare global {
  interface Window {
    _hmt?: unknown[];
    dataLayer?: unknown[];
  }
}

function loadScript(src: string): void {
  const script = document.createElement('script');
  script.src = src;
  script.async = true;
  document.head.append(script);
}

function startBaidu(id: string): () => void {
  window._hmt = [['_setAutoPageview', false]];
  loadScript(`https://hm.baidu.com/hm.js?${encodeURIComponent(id)}`);
  return () => window._hmt?.push(['_trackPageview', location.pathname + location.search]);
}

function gtag(..._command: unknown[]): void {
  // biome-ignore lint/complexity/noArguments: Google's script takes only an arguments object for a command
  window.dataLayer?.push(arguments);
}

function startGoogle(id: string): () => void {
  window.dataLayer = [];
  gtag('js', new Date());
  gtag('config', id, { send_page_view: false });
  loadScript(`https://www.googletagmanager.com/gtag/js?id=${encodeURIComponent(id)}`);
  return () => {
    const path = location.pathname + location.search;
    gtag('event', 'page_view', { page_location: location.origin + path, page_path: path, page_title: document.title });
  };
}

/** Returns a function that counts a view of the current address. Views only join a queue if a script is blocked. */
export function startStatistics({ baiduId, googleId }: Statistics): () => void {
  const counters = [...(baiduId ? [startBaidu(baiduId)] : []), ...(googleId ? [startGoogle(googleId)] : [])];
  return () => {
    for (const count of counters) {
      try {
        count();
      } catch (error) {
        console.warn('A statistics script failed', error);
      }
    }
  };
}
