import { localePath } from '../../content/paths.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useSite } from '../../ui/site-context.ts';
import './error.css';

export interface ErrorData {
  screen: 'error';
  /** 0 when the browser could not reach the site. */
  status: number;
  message: string;
}

export function ErrorScreen({ status, message }: Omit<ErrorData, 'screen'>) {
  const { locale, address, t } = useSite();
  const mayPass = status === 0 || status >= 500;
  return (
    <div className="page error" data-section={status === 404 ? 'works' : 'literature'}>
      <Icon name="cross" />
      <div>
        {status > 0 && <p className="muted">{status}</p>}
        <h1 className="title">{message}</h1>
        {mayPass && (
          <a className="action underlined" href={address}>
            {t('global.retry')}
          </a>
        )}
        <a className="action underlined" href={localePath(locale)}>
          {t('error.back-home')}
        </a>
        {status === 404 && (
          <a className="action underlined" href={localePath(locale, 'search')}>
            {t('global.search')}
          </a>
        )}
      </div>
    </div>
  );
}
