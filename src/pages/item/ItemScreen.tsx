import type { Card } from '../../content/display.ts';
import { Block } from '../../ui/Block.tsx';
import { PagedList } from '../../ui/interactive/PagedList.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PrintOnly } from '../../ui/PrintOnly.tsx';
import { useSite } from '../../ui/site-context.ts';
import { Wall } from '../../ui/Wall.tsx';
import type { ItemData } from './data.ts';
import { ExhibitionForm } from './ExhibitionForm.tsx';
import { ObjectForm } from './ObjectForm.tsx';
import { Onward } from './Onward.tsx';
import { TextForm } from './TextForm.tsx';
import './item.css';

const FORMS = {
  works: ObjectForm,
  publication: ObjectForm,
  brand: ObjectForm,
  exhibition: ExhibitionForm,
  literature: TextForm,
  news: TextForm,
  article: TextForm,
  page: TextForm,
};

const wallOf = (cards: Card[]) => <Wall form="works" cards={cards} />;

export function ItemScreen(item: ItemData) {
  const { t } = useSite();
  const Form = FORMS[item.kind];
  const { list, listTitle = '' } = item;
  return (
    <article className={`page item item-${item.kind}`} data-gallery="">
      {item.originalLang && <Notice>{t('global.no-translation')}</Notice>}
      <Form item={item} />
      {list && (
        <div className="screen-only">
          <Block kind="works" title={listTitle}>
            {list.nextHref || list.page > 1 ? <PagedList list={list}>{wallOf}</PagedList> : wallOf(list.items)}
          </Block>
        </div>
      )}
      <Onward item={item} />
      <PrintOnly className="item-citation" text={item.citation.styles[0]?.runs.join('')} />
    </article>
  );
}
