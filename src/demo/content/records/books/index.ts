import { EARLY } from './early.ts';
import { RECENT } from './recent.ts';

export const BOOKS = [...RECENT, ...EARLY];
