import { useEffect, useRef, useState } from 'react';
import type { Banner } from '../../content/model.ts';
import { Picture } from '../Picture.tsx';
import { useBrowser } from './browser-context.ts';
import { HeroVideo } from './HeroVideo.tsx';
import './hero.css';

/** Fills its positioned parent with the banner's picture, and then with its video. */
export function Hero({ banner }: { banner: Banner }) {
  const browser = useBrowser();
  const root = useRef<HTMLDivElement>(null);
  const [pictureSettled, setPictureSettled] = useState(false);

  // The video waits for the picture, with which it would otherwise share the connection.
  useEffect(() => {
    const settle = () => setPictureSettled(true);
    const picture = root.current?.querySelector('img');
    if (!picture || picture.complete) return settle();
    picture.addEventListener('load', settle);
    picture.addEventListener('error', settle);
  }, []);

  return (
    <div className="hero" ref={root}>
      {banner.picture && (
        <Picture picture={banner.picture} alt={banner.title} size="hero" slot="100vw" fit="cover" priority />
      )}
      {banner.video && browser && pictureSettled && <HeroVideo src={banner.video} frugal={browser.device.frugal} />}
    </div>
  );
}
