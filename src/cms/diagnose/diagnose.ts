import { isSection, type Summary } from '../../content/model.ts';
import { CmsError } from '../errors.ts';
import type { CmsOptions } from '../options.ts';
import { checkAnswers, checkPermalinks, checkSpeed, explainSilence } from './connection.ts';
import { checkThumbnails, checkTranslations } from './counts.ts';
import { type Finding, ok, SEE_ITS_LOG, type Verdict, warning } from './finding.ts';
import { checkAbout, checkBanners, checkMenus, checkWorksCategory } from './landmarks.ts';
import { checkLanguages } from './languages.ts';
import { checkFields, checkTaxonomies, checkTypes } from './model.ts';
import { checkPictures } from './pictures.ts';
import { attempt, createProbe, type Probe } from './probe.ts';
import { readEveryItem, readSamples, type Sampled } from './samples.ts';
import { checkSearch } from './search.ts';

type Checks = Record<string, () => Verdict[] | Promise<Verdict[]>>;

function checksOf(probe: Probe, sampled: Sampled, worksCategory: string): Checks {
  const { samples, failures } = sampled;
  const [first] = failures;
  if (first && samples.length === 0) return { Connection: () => [explainSilence(first.failure, probe)] };

  const sections = samples.map(({ kind }) => kind).filter(isSection);
  const reached = { Connection: () => [ok('WordPress answers.')], Types: () => checkTypes(sampled) };
  if (sections.length === 0) return reached;

  let reading: Promise<Summary[]> | undefined;
  const items = () => (reading ??= readEveryItem(probe, sections));
  return {
    ...reached,
    Taxonomies: () => checkTaxonomies(probe, samples),
    Fields: () => checkFields(samples),
    Languages: () => checkLanguages(probe, samples),
    Permalinks: () => checkPermalinks(probe, samples),
    Menus: () => checkMenus(probe),
    Banners: () => checkBanners(probe),
    About: () => checkAbout(probe),
    'First category': () => checkWorksCategory(probe, worksCategory),
    Search: () => checkSearch(probe, samples),
    Pictures: async () => checkPictures(probe, samples, await items()),
    Thumbnails: async () => checkThumbnails(await items()),
    Translations: async () => checkTranslations(await items()),
    Answers: () => checkAnswers(probe),
    Speed: () => checkSpeed(probe),
  };
}

/** Reads the service as the site would, one check at a time so as not to slow it, and says what it finds. */
export async function* diagnose(options: CmsOptions, worksCategory: string): AsyncGenerator<Finding> {
  const probe = createProbe(options);
  try {
    for (const [subject, check] of Object.entries(checksOf(probe, await readSamples(probe), worksCategory))) {
      const result = await attempt(Promise.resolve(check()));
      const verdicts =
        result instanceof CmsError ? [warning(`Could not be checked. ${result.message}.`, SEE_ITS_LOG)] : result;
      yield* verdicts.map((verdict) => ({ subject, ...verdict }));
    }
  } finally {
    probe.close();
  }
}
