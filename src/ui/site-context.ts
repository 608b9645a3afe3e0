import { createContext, useContext } from 'react';
import type { Site } from '../content/display.ts';
import type { Locale } from '../content/locales.ts';
import type { Translate } from '../i18n/translate.ts';

interface SiteContextValue {
  locale: Locale;
  t: Translate;
  site: Site;
  /** The page's own address. Views never read `location`, which a cached page cannot know. */
  address: string;
  switchHref: string;
}

export const SiteContext = createContext<SiteContextValue | undefined>(undefined);

export function useSite(): SiteContextValue {
  const value = useContext(SiteContext);
  if (!value) throw new Error('useSite needs a SiteContext above it');
  return value;
}
