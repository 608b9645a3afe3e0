import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useSite } from '../site-context.ts';
import { readSession, writeSession } from './session.ts';
import { prefersReducedMotion } from './timing.ts';

const SEEN_KEY = 'hero-seen';

type Phase = 'offered' | 'playing' | 'over' | 'broken';

/** Starts by itself once in a browser session. After that, and where autoplay is unwelcome, it waits for Play. */
export function HeroVideo({ src, frugal }: { src: string; frugal: boolean }) {
  const { t } = useSite();
  const video = useRef<HTMLVideoElement>(null);
  const mainButton = useRef<HTMLButtonElement>(null);
  const [phase, setPhase] = useState<Phase>(() => (readSession(SEEN_KEY) ? 'over' : 'offered'));
  const [muted, setMuted] = useState(true);

  function enter(next: Phase) {
    writeSession(SEEN_KEY, 'yes');
    setPhase(next);
  }

  function play() {
    video.current?.play().catch((error) => console.debug('The video did not start', error));
  }

  function skip() {
    // Unlike pausing, this also rewinds and stops the download.
    video.current?.load();
    mainButton.current?.focus();
    enter('over');
  }

  const autoplay = useEffectEvent(() => {
    if (phase === 'offered' && !frugal && !prefersReducedMotion()) play();
  });
  useEffect(() => autoplay(), []);

  if (phase === 'broken') return null;
  const playing = phase === 'playing';
  return (
    <>
      <video
        ref={video}
        className="hero-video"
        data-phase={phase}
        src={src}
        muted={muted}
        preload="none"
        playsInline
        disablePictureInPicture
        onPlaying={() => enter('playing')}
        onEnded={() => enter('over')}
        onError={(event) => {
          console.warn('The banner video could not be played', event.currentTarget.error);
          setPhase('broken');
        }}
      />
      <div className="hero-controls">
        <button type="button" ref={mainButton} onClick={playing ? () => setMuted(!muted) : play}>
          {playing ? t(muted ? 'hero.unmute' : 'global.media-mute') : t('hero.play')}
        </button>
        {phase !== 'over' && (
          <button type="button" onClick={skip}>
            {t('global.skip-video')}
          </button>
        )}
      </div>
    </>
  );
}
