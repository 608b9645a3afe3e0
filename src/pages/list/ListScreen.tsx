import type { Card, Paged } from '../../content/display.ts';
import type { Banner, Section } from '../../content/model.ts';
import { PagedList } from '../../ui/interactive/PagedList.tsx';
import { NewsList } from '../../ui/NewsList.tsx';
import { Empty } from '../../ui/Notice.tsx';
import { PageHeader } from '../../ui/PageHeader.tsx';
import { useSite } from '../../ui/site-context.ts';
import { Wall } from '../../ui/Wall.tsx';
import { FilterBar, type Narrowing } from './FilterBar.tsx';
import { ListBanner } from './ListBanner.tsx';
import { ExhibitionRows, TextIndex } from './YearRows.tsx';
import './list.css';

export interface ListData extends Narrowing {
  screen: 'list';
  section: Section;
  total: number;
  banner?: Banner;
  /** The selected category's own words. */
  introduction?: string;
  list: Paged;
}

export function ListScreen(data: ListData) {
  const { t } = useSite();
  const { section, total, banner, introduction, list } = data;
  return (
    <div className="page list">
      <PageHeader title={t(`nav.${section}`)} total={total}>
        {banner?.picture && <ListBanner banner={banner} />}
      </PageHeader>
      <FilterBar {...data} />
      {introduction && <p className="list-introduction muted">{introduction}</p>}
      <div className="list-items">
        {list.items.length > 0 ? (
          <PagedList list={list}>{(cards) => <Items section={section} cards={cards} />}</PagedList>
        ) : (
          <Empty />
        )}
      </div>
    </div>
  );
}

function Items({ section, cards }: { section: Section; cards: Card[] }) {
  switch (section) {
    case 'works':
      return <Wall form="works" cards={cards} priority />;
    case 'exhibition':
      return <ExhibitionRows cards={cards} />;
    case 'literature':
      return <TextIndex cards={cards} />;
    case 'publication':
      return <Wall form="shelf" cards={cards} priority />;
    case 'news':
      return <NewsList cards={cards} priority />;
  }
}
