import { Block } from '../../ui/Block.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PrintOnly } from '../../ui/PrintOnly.tsx';
import { useSite } from '../../ui/site-context.ts';
import { Wall } from '../../ui/Wall.tsx';
import type { ItemData } from './data.ts';
import { ExhibitionForm } from './ExhibitionForm.tsx';
import { ObjectForm } from './ObjectForm.tsx';
import { useGroupTitle } from './Related.tsx';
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

export function ItemScreen(item: ItemData) {
  const { t } = useSite();
  const groupTitle = useGroupTitle(item);
  const Form = FORMS[item.kind];
  const works = item.related.find((group) => group.kind === 'works');
  return (
    <article className={`page item item-${item.kind}`} data-gallery="">
      {item.originalLang && <Notice>{t('global.no-translation')}</Notice>}
      <Form item={item} />
      {works && (
        <div className="screen-only">
          <Block kind="works" title={groupTitle('works')}>
            <Wall form="works" cards={works.items} />
          </Block>
        </div>
      )}
      <PrintOnly className="item-citation" text={item.citation.text} />
    </article>
  );
}
