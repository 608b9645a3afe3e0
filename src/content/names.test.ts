import { expect, test } from 'vitest';
import { namesIn } from './names.ts';

test.each([
  ['', []],
  ['Ann Weir;Lin Bo ; ', ['Ann Weir', 'Lin Bo']],
  ['林波、王和平，安·韦尔', ['林波', '王和平', '安·韦尔']],
  ['林波；Ann Weir', ['林波', 'Ann Weir']],
  ['Ann Weir, Lin Bo, and Tom Ash', ['Ann Weir', 'Lin Bo', 'Tom Ash']],
  ['Ann Weir & Lin Bo', ['Ann Weir', 'Lin Bo']],
  ['Ann Weir; Lin Bo; and Tom Ash', ['Ann Weir', 'Lin Bo', 'Tom Ash']],
  ['Weir, Ann and van der Ash, Tom J.', ['Ann Weir', 'Tom J. van der Ash']],
  ['Weir, Ann, Tom Ash, and Lin Bo', ['Ann Weir', 'Tom Ash', 'Lin Bo']],
  ['Weir, A., Ash, T. J., & Lin, B.', ['A. Weir', 'T. J. Ash', 'B. Lin']],
  ['Weir,Ann', ['Ann Weir']],
  ['林波, Ann Weir', ['林波', 'Ann Weir']],
  ['By Ann Weir&Lin Bo', ['Ann Weir', 'Lin Bo']],
  ['文/林波/王和平', ['林波', '王和平']],
  ['林波 王和平 译', ['林波', '王和平']],
  ['林波 主编', ['林波 主编']],
  ['山田 花子;', ['山田 花子']],
  ['Tern & Sons', ['Tern & Sons']],
  ['Ann and Tom Weir', ['Ann and Tom Weir']],
  ['Tom Ash, Jr.', ['Tom Ash, Jr.']],
  ['Lin Bo, editor', ['Lin Bo, editor']],
  ['Fine Arts and Crafts Guild;', ['Fine Arts and Crafts Guild']],
])('%j names %j', (typed, names) => expect(namesIn(typed).map(({ label }) => label)).toEqual(names));
