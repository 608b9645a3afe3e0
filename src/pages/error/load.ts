import { otherLocale } from '../../content/locales.ts';
import { localePath } from '../../content/paths.ts';
import type { LoadContext, Loader, ScreenOutcome } from '../loader.ts';

export function errorScreen({ locale }: Pick<LoadContext, 'locale'>, status: number, message: string): ScreenOutcome {
  return {
    data: { screen: 'error', status, message },
    status,
    title: message,
    indexed: false,
    switchHref: localePath(otherLocale(locale)),
  };
}

export function errorLoader(status: number, message: string): Loader {
  return async (context) => errorScreen(context, status, message);
}
