import { CURRENT } from './current.ts';
import { EARLY } from './early.ts';
import { SINCE_2010 } from './since-2010.ts';
import { SINCE_2020 } from './since-2020.ts';

export const EXHIBITIONS = [...CURRENT, ...SINCE_2020, ...SINCE_2010, ...EARLY];
