/** Whether WordPress has the types, taxonomies and fields that the site reads. */
import { type Facet, isSection, type Kind } from '../../content/model.ts';
import { CmsError } from '../errors.ts';
import { list } from '../parse/values.ts';
import { CUSTOM_FIELDS, POST_TYPES, relationFields, taxonomiesOf } from '../schema.ts';
import { error, listed, note, orOk, SEE_ITS_LOG, type Verdict, warning } from './finding.ts';
import { attempt, type Probe } from './probe.ts';
import type { Sample, Sampled } from './samples.ts';

const typeOf = (kind: Kind) => POST_TYPES[kind].type;
const lacks = ({ raw }: Sample, field: string) => raw.length > 0 && raw.every((row) => !(field in row));

export function checkTypes({ samples, failures }: Sampled): Verdict[] {
  const missing = failures.filter(({ failure }) => failure.failure === 'no-route').map(({ kind }) => kind);
  const verdicts = failures
    .filter(({ kind }) => !missing.includes(kind))
    .map(({ kind, failure }) =>
      (isSection(kind) ? error : warning)(`The type ${typeOf(kind)} cannot be read. ${failure.message}.`, SEE_ITS_LOG),
    );
  if (missing.length > 0) {
    const fix = 'Register each type with "Show in REST API" on, and its name as its REST base.';
    const text = `Missing: ${listed(missing.map(typeOf))}.`;
    verdicts.push(
      samples.some(({ kind }) => isSection(kind))
        ? warning(`${text} Their sections will be empty.`, fix)
        : error(`${text} The site would have nothing to show.`, fix),
    );
  }
  const empty = samples.filter(({ kind, raw }) => isSection(kind) && raw.length === 0).map(({ kind }) => typeOf(kind));
  if (empty.length > 0) {
    verdicts.push(
      note(`Nothing is published in ${listed(empty)}.`, 'Publish an item, so that its fields can be checked.'),
    );
  }
  return orOk(verdicts, `Found ${listed(samples.map(({ kind }) => typeOf(kind)))}.`);
}

const isOptional = (kind: Kind, facet: Facet) => facet === 'tag' || (kind === 'literature' && facet === 'material');

async function checkFacet({ call }: Probe, sample: Sample, facet: Facet, names: string[]): Promise<Verdict[]> {
  const type = typeOf(sample.kind);
  const answers = await Promise.all(
    names.map((name) => attempt(call(`/wp/v2/${name}`, { _fields: 'id', perPage: 1 }))),
  );
  const failures = answers.filter((answer) => answer instanceof CmsError);
  const name = names.join(' or ');
  const broken = failures.find(({ failure }) => failure !== 'no-route');
  if (broken) return [warning(`The taxonomy ${name} cannot be read. ${broken.message}.`, SEE_ITS_LOG)];
  if (failures.length === names.length) {
    return [
      warning(
        `The taxonomy ${name} is missing, so ${type} has no ${facet} filter.`,
        `Register it for ${type} with "Show in REST API" on, and its name as its REST base.`,
      ),
    ];
  }
  return names.every((one) => lacks(sample, one))
    ? [warning(`The taxonomy ${name} is not attached to ${type}.`, `Add ${type} to its post types.`)]
    : [];
}

export async function checkTaxonomies(probe: Probe, samples: Sample[]): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const sample of samples) {
    const needed = taxonomiesOf(sample.kind).filter(([facet]) => !isOptional(sample.kind, facet));
    verdicts.push(
      ...(await Promise.all(needed.map(([facet, names]) => checkFacet(probe, sample, facet, names)))).flat(),
    );
  }
  return orOk(verdicts, 'Every filter has its taxonomy.');
}

function checkSampleFields(sample: Sample): Verdict[] {
  const { kind, rows } = sample;
  const relations = isSection(kind) || kind === 'article' ? relationFields(kind) : [];
  const missing = [...CUSTOM_FIELDS[kind], ...relations].filter((field) => lacks(sample, field));
  const bare = relations.filter((field) =>
    rows.some((row) => list.parse(row[field]).some((entry) => typeof entry !== 'object')),
  );
  const verdicts: Verdict[] = [];
  if (missing.length > 0) {
    verdicts.push(
      warning(
        `The type ${typeOf(kind)} lacks ${listed(missing)}.`,
        'Add each field in Pods, and turn on "Read via REST API" for it.',
      ),
    );
  }
  if (bare.length > 0) {
    verdicts.push(
      warning(
        `The type ${typeOf(kind)} gives only ids or titles in ${listed(bare)}, so those items are not shown.`,
        'In Pods, set the REST response type of each to "array", with depth 1.',
      ),
    );
  }
  return verdicts;
}

export function checkFields(samples: Sample[]): Verdict[] {
  return orOk(samples.flatMap(checkSampleFields), 'The newest items of each type have every field.');
}
