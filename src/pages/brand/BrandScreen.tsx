import { PagedList } from '../../ui/interactive/PagedList.tsx';
import { Empty } from '../../ui/Notice.tsx';
import { PageHeader } from '../../ui/PageHeader.tsx';
import { useSite } from '../../ui/site-context.ts';
import { Wall } from '../../ui/Wall.tsx';
import type { BrandData } from './data.ts';
import './brand.css';

export function BrandScreen({ list }: BrandData) {
  const { t } = useSite();
  return (
    <div className="page brand">
      <PageHeader title={t('nav.brand')} />
      {list.items.length > 0 || list.nextHref ? (
        <PagedList list={list}>{(cards) => <Wall form="large" cards={cards} priority />}</PagedList>
      ) : (
        <Empty />
      )}
    </div>
  );
}
