import type { Picture as PictureData, Video } from '../../content/model.ts';
import { pictureUrl } from '../../content/pictures.ts';
import { Picture } from '../Picture.tsx';
import { useSite } from '../site-context.ts';
import './video-box.css';

/** Bodies hold the same markup, so one handler in the browser turns either into a player when it is clicked. */
export function VideoBox({ video, poster }: { video: Video; poster?: PictureData }) {
  const { site, t } = useSite();
  if (video.file) {
    return (
      // biome-ignore lint/a11y/useMediaCaption: the content service has no captions to give
      <video
        className="video-file"
        controls
        preload="none"
        playsInline
        src={video.href}
        poster={poster && pictureUrl(poster.src, 'w960', 'jpg', site.pictureCdn)}
        aria-label={video.label}
      />
    );
  }
  return (
    <a
      className="video-box"
      href={video.href}
      data-player={video.player}
      aria-label={video.player && t('video.play', { provider: video.label })}
      rel="noopener"
      target="_blank"
    >
      {poster && video.player && (
        <Picture picture={poster} alt={video.label} size="grid" slot="50vw" fit="cover" titled />
      )}
      <span>{video.label}</span>
    </a>
  );
}
