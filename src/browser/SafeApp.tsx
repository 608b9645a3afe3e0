import { Component, memo, type ReactNode } from 'react';
import { localePath } from '../content/paths.ts';
import { translators } from '../i18n/translate.ts';
import { App } from '../pages/App.tsx';
import type { Page } from '../pages/page.ts';
import { errorPage } from './error-page.ts';

interface BoundaryProps {
  page: Page;
  fallback: ReactNode;
  children: ReactNode;
}

interface BoundaryState {
  page?: Page;
  failed: boolean;
}

/** Shows the fallback until there is another page to try. React logs the error itself. */
class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  static getDerivedStateFromProps({ page }: BoundaryProps, state: BoundaryState) {
    return page === state.page ? null : { page, failed: false };
  }

  override render() {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}

/** A view that throws gives way to the error page, and an error page that throws to plain words. */
export const SafeApp = memo(function SafeApp({ page }: { page: Page }) {
  const t = translators[page.locale];
  const plainWords = (
    <main id="main" tabIndex={-1}>
      <h1>{t('error.fallback')}</h1>
      <a href={localePath(page.locale)}>{t('error.back-home')}</a>
    </main>
  );
  return (
    <Boundary page={page} fallback={plainWords}>
      <Boundary page={page} fallback={<App page={errorPage(page, page.address, 500, 'error.internal')} />}>
        <App page={page} />
      </Boundary>
    </Boundary>
  );
});
