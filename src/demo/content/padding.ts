import { cycle } from '../cycle.ts';
import { addDays, yearOf } from './days.ts';
import { languagesOf } from './directory.ts';
import type { Entry } from './entry.ts';

/** Of ten added items, eight are works. */
const MIX = ['works', 'works', 'works', 'works', 'exhibition', 'works', 'works', 'works', 'works', 'news'];

/** Numbered variations on the studio's own items, enough to bring it to `total` posts. */
export function padding(entries: Entry[], total: number): Entry[] {
  const missing = total - entries.reduce((sum, entry) => sum + languagesOf(entry).length, 0);
  const models = entries.filter(isModel);
  const modelsByTurn = MIX.map((type) => models.filter((entry) => entry.type === type));
  return Array.from({ length: Math.ceil(Math.max(missing, 0) / 2) }, (_, index) => {
    const model = cycle(cycle(modelsByTurn, index), Math.floor(index / MIX.length) + (index % MIX.length) * 17);
    const number = index + 1;
    const [english, chinese] = model.title;
    return {
      ...model,
      slug: `archive-${number}`,
      title: [`${english} (No. ${number})`, number * 2 > missing ? '' : `${chinese}（第${number}号）`],
      day: model.type === 'works' ? addDays(`${yearOf(model.day)}-01-01`, index % 180) : model.day,
    };
  });
}

/** Public, in both languages, and dated for good rather than by today. */
function isModel(entry: Entry): boolean {
  return !entry.moves && !entry.status && !entry.password && languagesOf(entry).length === 2;
}
