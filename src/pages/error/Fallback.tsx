import type { Locale } from '../../content/locales.ts';
import { localePath } from '../../content/paths.ts';
import { translators } from '../../i18n/translate.ts';
import './error.css';

/** For when the error screen itself fails, so it depends on nothing but the language. */
export function Fallback({ locale }: { locale: Locale }) {
  const t = translators[locale];
  return (
    <main id="main" tabIndex={-1} className="fallback">
      <h1 className="heading">{t('error.fallback')}</h1>
      <a className="action underlined" href={localePath(locale)}>
        {t('error.back-home')}
      </a>
    </main>
  );
}
