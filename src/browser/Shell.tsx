import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation, useNavigate, useNavigationType } from 'react-router';
import { App } from '../pages/App.tsx';
import type { Page } from '../pages/page.ts';
import { type Browser, BrowserContext } from '../ui/interactive/browser-context.ts';
import { useDevice } from './device.ts';
import type { View } from './navigation.ts';
import { type Runtime, start } from './start.ts';

/** Joins the router's history and the running site to the views. It adds no markup to what the server rendered. */
export function Shell({ first }: { first: Page }) {
  const location = useLocation();
  const action = useNavigationType();
  const navigate = useNavigate();
  const device = useDevice();
  const [view, setView] = useState<View>({ page: first, visit: 0 });
  const [runtime, setRuntime] = useState<Runtime>();

  const follow = useEffectEvent((entry: typeof location) => {
    if (runtime) return runtime.follow(entry, action === 'POP');
    // Scroll and focus are set straight after rendering, so rendering must not be put off.
    const render = (next: View) => flushSync(() => setView(next));
    setRuntime(start({ first, entry, navigate, render }));
  });
  useEffect(() => {
    follow(location);
  }, [location]);

  const browser: Browser | undefined = runtime && {
    device,
    visit: view.visit,
    loadMore: runtime.loadMore,
    search: runtime.search,
    backToList: view.fromList ? () => navigate(-1) : undefined,
  };
  // A change of history or device need not render the whole page again.
  const app = useMemo(() => <App page={view.page} />, [view.page]);
  return <BrowserContext value={browser}>{app}</BrowserContext>;
}
