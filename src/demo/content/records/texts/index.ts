import { AGAINST_MEDITATION } from './against-meditation.ts';
import { DEPTH_OF_A_FLAT_THING } from './depth-of-a-flat-thing.ts';
import { HOW_TO_LOOK_AT_A_NET } from './how-to-look-at-a-net.ts';
import { INTERVIEWS } from './interviews.ts';
import { NOTES } from './notes.ts';
import { REVIEWS } from './reviews.ts';

export const TEXTS = [
  DEPTH_OF_A_FLAT_THING,
  AGAINST_MEDITATION,
  HOW_TO_LOOK_AT_A_NET,
  ...NOTES,
  ...INTERVIEWS,
  ...REVIEWS,
];
