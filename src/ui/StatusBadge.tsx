import type { ExhibitionStatus } from '../content/dates.ts';
import { useSite } from './site-context.ts';
import './status-badge.css';

export function StatusBadge({ status }: { status?: ExhibitionStatus }) {
  const { t } = useSite();
  if (!status || status === 'past') return null;
  return <span className={`badge badge-${status}`}>{t(`status.${status}`)}</span>;
}
