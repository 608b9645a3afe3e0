import type { Card } from '../../content/display.ts';
import type { Banner } from '../../content/model.ts';
import { detailsLine } from '../../ui/details-line.ts';
import { Hero } from '../../ui/interactive/Hero.tsx';
import { useSite } from '../../ui/site-context.ts';

export function HomeBanner({ banner, featured }: { banner: Banner; featured?: Card }) {
  const { t } = useSite();
  const status = featured?.status && featured.status !== 'past' ? t(`status.${featured.status}`) : undefined;
  return (
    <div className="home-banner">
      <div className="home-banner-picture">
        <Hero banner={banner} />
      </div>
      {banner.title && (
        <a className="home-banner-caption" href={banner.href}>
          {featured && <p className="note">{detailsLine(status, featured.date)}</p>}
          <h2 className="title">{banner.title}</h2>
        </a>
      )}
    </div>
  );
}
