/** The parts that every form of item page arranges in its own way. */
import { Figure } from '../../ui/Figure.tsx';
import { Toolbar } from '../../ui/interactive/Toolbar.tsx';
import { VideoBox } from '../../ui/interactive/VideoBox.tsx';
import { langOf } from '../../ui/language.ts';
import { Prose } from '../../ui/Prose.tsx';
import { StatusBadge } from '../../ui/StatusBadge.tsx';
import { useSite } from '../../ui/site-context.ts';
import type { ItemData } from './data.ts';
import { Related } from './Related.tsx';

export interface ItemProps {
  item: ItemData;
}

export function Heading({ item }: ItemProps) {
  const { t } = useSite();
  return (
    <header className="item-heading">
      <nav className="breadcrumbs note" aria-label={t('item.breadcrumbs')}>
        {item.breadcrumbs.map(({ label, href }) => (
          <a key={href + label} href={href}>
            {label}
          </a>
        ))}
      </nav>
      <h1 className="title" lang={langOf(item.originalLang)}>
        {item.title}
      </h1>
      <StatusBadge status={item.status} />
    </header>
  );
}

export function Facts({ item }: ItemProps) {
  const { t } = useSite();
  const date = item.facts.find(({ name }) => name === 'date')?.values[0]?.label;
  // A year that the date already gives would read as a repeat.
  const facts = item.facts.filter(
    ({ name, values }) => name !== 'year' || !values.every(({ label }) => date?.startsWith(label)),
  );
  if (facts.length === 0) return null;
  return (
    <dl className="facts">
      {facts.map(({ name, values }) => (
        <div key={name}>
          <dt className="muted">{t(`fact.${name}`)}</dt>
          <dd>
            {values.map(({ label, href }) =>
              href ? (
                <a key={label} className="underlined" href={href}>
                  {label}
                </a>
              ) : (
                <span key={label}>{label}</span>
              ),
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The first picture, in its own proportions. */
export function LeadPicture({ item, slot }: ItemProps & { slot: string }) {
  const [picture] = item.pictures;
  if (!picture) return null;
  return (
    <div className="item-lead">
      <Figure
        picture={picture}
        subject={item.title}
        lang={langOf(item.originalLang)}
        size="artwork"
        slot={slot}
        fit="natural"
        priority
      />
    </div>
  );
}

export function Text({ item }: ItemProps) {
  const lang = langOf(item.originalLang);
  return (
    <>
      <Prose html={item.introduction} lang={lang} standfirst />
      <Prose html={item.body} lang={lang} />
      {item.videos.map((video) => (
        <div key={video.href} className="item-video screen-only">
          <VideoBox video={video} poster={item.pictures[0]} />
        </div>
      ))}
    </>
  );
}

/** Every picture after the first. */
export function Gallery({ item, thumbnails }: ItemProps & { thumbnails?: boolean }) {
  const { t } = useSite();
  if (item.pictures.length < 2) return null;
  const display = thumbnails
    ? ({ size: 'small', slot: '120px' } as const)
    : ({ size: 'waterfall', slot: '32vw' } as const);
  return (
    <section className={thumbnails ? 'thumbnails screen-only' : 'item-gallery'} aria-label={t('item.gallery')}>
      {item.pictures.slice(1).map((picture) => (
        <Figure
          key={picture.src}
          picture={picture}
          subject={item.title}
          lang={langOf(item.originalLang)}
          fit="natural"
          {...display}
        />
      ))}
    </section>
  );
}

/** Where to go from here: tags, related items and the toolbar. */
export function Onward({ item }: ItemProps) {
  const { t } = useSite();
  const { title, previous, next, sourceUrl, calendarHref, citation } = item;
  return (
    <div className="item-onward">
      {item.tags.length > 0 && (
        <nav className="tags screen-only" aria-label={t('facet.tag')}>
          {item.tags.map(({ label, href }) => (
            <a key={href} className="choice" href={href} rel="tag">
              {label}
            </a>
          ))}
        </nav>
      )}
      <Related item={item} />
      <div className="screen-only">
        <Toolbar {...{ title, previous, next, sourceUrl, calendarHref, citation }} />
      </div>
    </div>
  );
}
