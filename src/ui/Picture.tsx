import type { CSSProperties } from 'react';
import type { Picture as PictureData } from '../content/model.ts';
import { type PictureRole, pictureSources } from '../content/pictures.ts';
import { useSite } from './site-context.ts';
import './picture.css';

interface PictureProps {
  /** Without one, the box holds the placeholder. */
  picture?: PictureData;
  alt: string;
  size: PictureRole;
  /** The picture's CSS width on screens wider than a phone, such as `25vw`. */
  slot: string;
  /**
   * `stand` and `centre` fit the whole picture into a box whose height is `--ratio` of its width, and `cover` crops it
   * to that box. `natural` takes the picture's own proportions when they are known.
   */
  fit: 'stand' | 'centre' | 'cover' | 'natural';
  /** For pictures on the first screen. */
  priority?: boolean;
  /** The same words stand beside the picture, so screen readers need not say them twice. */
  titled?: boolean;
}

/** Its width over its height, for CSS. */
export const shapeOf = (picture?: PictureData) =>
  picture?.width && picture.height ? Number((picture.width / picture.height).toFixed(4)) : undefined;

export function Picture({ picture, alt, size, slot, fit, priority, titled }: PictureProps) {
  const { site } = useSite();
  if (!picture) return <span className="picture picture-missing" />;
  const { src, srcSet, avifSrcSet, sizes } = pictureSources(picture.src, size, slot, site.pictureCdn);
  const shape = shapeOf(picture);
  const form = fit === 'natural' && !shape ? 'stand' : fit;
  const style = { '--shape': shape, '--tint': picture.tint } as CSSProperties;
  return (
    <picture
      className={`picture picture-${form}${shape ? ' picture-measured' : ''}`}
      style={style}
      aria-hidden={titled}
    >
      {avifSrcSet && <source type="image/avif" srcSet={avifSrcSet} sizes={sizes} />}
      <img
        alt={alt}
        width={picture.width}
        height={picture.height}
        loading={priority ? undefined : 'lazy'}
        fetchPriority={priority ? 'high' : undefined}
        sizes={sizes}
        srcSet={srcSet}
        src={src}
      />
    </picture>
  );
}
