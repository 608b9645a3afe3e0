import type { Card } from '../../content/display.ts';
import type { Banner } from '../../content/model.ts';

export interface HomeData {
  screen: 'home';
  banner?: Banner;
  /** The exhibition that the banner links to, when it is on view or upcoming. */
  featured?: Card;
  /** On view, then upcoming. */
  exhibitions: Card[];
  works: Card[];
  news: Card[];
}
