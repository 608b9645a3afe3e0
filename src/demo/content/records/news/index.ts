import { EARLY } from './early.ts';
import { LATEST } from './latest.ts';
import { SINCE_2020 } from './since-2020.ts';

export const NEWS = [...LATEST, ...SINCE_2020, ...EARLY];
