import { Figure } from '../../ui/Figure.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { langOf } from '../../ui/language.ts';
import { useSite } from '../../ui/site-context.ts';
import { Facts, Gallery, Heading, type ItemProps, Onward, Text } from './parts.tsx';
import './object-form.css';

/** A thing to look at: on a stage, with its label beside it. */
export function ObjectForm({ item }: ItemProps) {
  const { t } = useSite();
  const [picture] = item.pictures;
  return (
    <div className="object">
      {picture && (
        <div className="object-pictures">
          <div className="stage">
            <Figure
              picture={picture}
              subject={item.title}
              lang={langOf(item.originalLang)}
              size="artwork"
              slot="58vw"
              fit="centre"
              priority
            >
              <span className="stage-hint note screen-only">
                {t('zoom.open')} <Icon name="zoom" />
              </span>
            </Figure>
          </div>
          <Gallery item={item} thumbnails />
        </div>
      )}
      <div className="object-label stack">
        <Heading item={item} />
        <Facts item={item} />
        <Text item={item} />
        <Onward item={item} />
        {item.manifestHref && (
          <p className="note screen-only">
            <a className="underlined" href={item.manifestHref}>
              {t('zoom.manifest')}
            </a>
          </p>
        )}
      </div>
    </div>
  );
}
