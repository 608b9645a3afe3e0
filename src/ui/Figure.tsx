import type { ComponentProps, ReactNode } from 'react';
import type { GalleryPicture } from '../content/model.ts';
import { pictureUrl } from '../content/pictures.ts';
import { detailsLine } from './details-line.ts';
import { Picture } from './Picture.tsx';
import { useSite } from './site-context.ts';
import './figure.css';

interface FigureProps extends Pick<ComponentProps<typeof Picture>, 'size' | 'slot' | 'fit' | 'priority'> {
  picture: GalleryPicture;
  /** Describes a picture that has no words of its own. */
  subject: string;
  lang?: string;
  /** Shown inside the link, with the picture. */
  children?: ReactNode;
}

/** A captioned picture that opens full screen, together with the others in its `data-gallery` ancestor. */
export function Figure({ picture, subject, lang, children, ...display }: FigureProps) {
  const { site } = useSite();
  const { caption, description } = picture;
  return (
    <figure className="figure">
      <a
        href={pictureUrl(picture.src, 'zoom', 'jpg', site.pictureCdn)}
        data-zoom=""
        data-width={picture.width}
        data-height={picture.height}
        data-caption={detailsLine(caption || subject, description)}
      >
        <Picture picture={picture} alt={caption || subject} {...display} />
        {children}
      </a>
      {(caption || description) && (
        <figcaption className="note" lang={lang}>
          {caption && <p className="figure-caption">{caption}</p>}
          {description && <p>{description}</p>}
        </figcaption>
      )}
    </figure>
  );
}
