import type { Paged } from '../../content/display.ts';

export interface BrandData {
  screen: 'brand';
  list: Paged;
}
