import type { Banner } from '../../content/model.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Picture } from '../../ui/Picture.tsx';

/** A strip beside the heading, which takes no room from the list. */
export function ListBanner({ banner }: { banner: Banner }) {
  const href = banner.title ? banner.href : undefined;
  return (
    <a className="list-banner screen-only" href={href}>
      <Picture picture={banner.picture} alt={banner.title} size="hero" slot="47vw" fit="cover" priority titled />
      {banner.title && (
        <span className="list-banner-caption">
          {banner.title}
          {href && <Icon name="right" />}
        </span>
      )}
    </a>
  );
}
