import type { Video } from '../../content/model.ts';
import { useSite } from '../site-context.ts';
import './video-box.css';

/** Bodies hold the same markup, so one handler in the browser turns either into a player when it is clicked. */
export function VideoBox({ video }: { video: Video }) {
  const { t } = useSite();
  if (video.file) {
    return (
      // biome-ignore lint/a11y/useMediaCaption: the content service has no captions to give
      <video className="video-file" controls preload="none" playsInline src={video.href} aria-label={video.label} />
    );
  }
  return (
    <a
      className="video-box"
      href={video.href}
      data-player={video.player}
      aria-label={t('video.play', { provider: video.label })}
      rel="noopener"
      target="_blank"
    >
      <span>{video.label}</span>
    </a>
  );
}
