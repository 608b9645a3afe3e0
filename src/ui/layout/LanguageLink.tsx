import { LANGUAGE_TAGS, otherLocale } from '../../content/locales.ts';
import { useSite } from '../site-context.ts';

/** Leads to the same page in the other language, and is written in that language. */
export function LanguageLink({ className, children }: { className: string; children: string }) {
  const { locale, switchHref } = useSite();
  const tag = LANGUAGE_TAGS[otherLocale(locale)];
  return (
    <a className={className} href={switchHref} hrefLang={tag} lang={tag}>
      {children}
    </a>
  );
}
