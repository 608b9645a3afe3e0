import sharp from 'sharp';
import { type PictureFormat, PRESETS, type Preset } from '../../content/pictures.ts';
import { notAPicture, Refusal } from './refusal.ts';

/** For presets that give only a width. AVIF cannot be much taller. */
const MAX_HEIGHT = 16_000;
const TIMEOUT_SECONDS = 30;

/** The page's colour, which shows where a JPEG cannot be transparent. */
const PAPER = '#fbfaf7';

/** Colour is kept at full resolution: halving it turns thin red and blue lines grey. */
const ENCODINGS = {
  avif: { quality: 50, effort: 0, chromaSubsampling: '4:4:4' },
  jpg: { quality: 80, progressive: true, chromaSubsampling: '4:4:4' },
};

/** Everything that decides the result besides the original, so that a change here is not hidden by the cache. */
export const recipe = (preset: Preset, format: PictureFormat) =>
  JSON.stringify([PRESETS[preset], format, ENCODINGS[format]]);

export async function resize(
  original: Buffer,
  preset: Preset,
  format: PictureFormat,
  maxPixels: number,
): Promise<Buffer> {
  try {
    // The size is checked below, from the header alone, to say clearly what is wrong.
    const image = sharp(original, { autoOrient: true, failOn: 'truncated', limitInputPixels: false });
    const { width, height } = await image.metadata();
    if (width * height > maxPixels) throw new Refusal(413, `The picture has more than ${maxPixels / 1e6} megapixels.`);
    image
      .timeout({ seconds: TIMEOUT_SECONDS })
      // The fast way to shrink a JPEG draws moiré over a fine grid.
      .resize({
        height: MAX_HEIGHT,
        ...PRESETS[preset],
        fit: 'inside',
        withoutEnlargement: true,
        fastShrinkOnLoad: false,
      })
      .withIccProfile('srgb', { attach: false });
    if (format === 'avif') return await image.avif(ENCODINGS.avif).toBuffer();
    return await image.flatten({ background: PAPER }).jpeg(ENCODINGS.jpg).toBuffer();
  } catch (error) {
    throw error instanceof Refusal ? error : notAPicture(error);
  }
}
