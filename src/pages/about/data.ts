import type { Locale } from '../../content/locales.ts';
import type { GalleryPicture, SafeHtml } from '../../content/model.ts';

export interface AboutData {
  screen: 'about';
  /** Absent when the page could not be loaded, or does not exist. */
  about?: { title: string; body: SafeHtml; originalLang?: Locale; picture?: GalleryPicture };
}
