// The launch check: what in sound content should still not go live.
import { readFileSync, existsSync } from 'node:fs';
import { sampleKeyId } from '#domain/attestation.ts';
import { dimensions } from '#domain/content/front-matter.ts';
import { fieldName } from '#domain/content/problem.ts';
import { corrections } from '#domain/content/schemas.ts';
import { paths } from '#domain/paths.ts';
import { catalogueFile } from '../content/catalogue.ts';
import { check, type Checked, type CheckOptions } from '../content/check.ts';
import { portrayedIn, type Content } from '../content/content.ts';
import { linksIn } from '../content/links.ts';
import { minutesToRead, misstatesReadingTime } from '../content/posts.ts';
import { isError, Problems } from '../content/problems.ts';
import { readYaml } from '../content/yaml.ts';
import type { Snapshot } from '../snapshot.ts';
import { isExample } from './addresses.ts';

/** The articles that the site comes with. */
const stockSlugs =
  /^(breach-brief-(one-dollar-suv|salary-bias|fake-delivery)|corporate-ai-safety|independence-in-ai-safety-audits|security-for-the-agentic-era|securing-ai-agents-beyond-prompt-injections(-v2)?|why-llms-rarely-fake-alignment)$/;

const stockYear = 2025;

function findStockContent(content: Content, problems: Problems): void {
  const { firm, posts, events, specimen, attestations, placeOf } = content;
  for (const { someone, name, path } of portrayedIn(content)) {
    const cure = 'put in a real one and remove `sample: true`';
    if (someone.sample) problems.warn(placeOf(name, path), `"${someone.name}" is a sample`, cure);
  }
  for (const { file, name } of events.filter(({ sample }) => sample)) {
    const cure = 'delete it, or put in a real one and remove `sample: true`';
    problems.warn(placeOf(file, ['sample']), `"${name}" is a sample, which never ends`, cure);
  }
  if (firm.copyrightYear === stockYear) {
    const cause = `copyrightYear is ${stockYear}, as it came with the site`;
    problems.warn(placeOf('firm.yaml', ['copyrightYear']), cause, 'remove it to show this year');
  }
  for (const { file } of posts.filter(({ slug, updated }) => stockSlugs.test(slug) && !updated)) {
    const cure = 'remove it, or check it and add `updated:` with today’s date';
    problems.warn({ file }, 'this article came with the site', cure);
  }
  if (specimen?.reference === 'SAMPLE-0001') {
    const cause = 'this sample report came with the site, and speaks in your name';
    const cure = 'remove it, or check it and change its `reference`';
    problems.warn(placeOf('specimen.yaml', ['reference']), cause, cure);
  }
  if (attestations?.keys.some(({ kid }) => kid === sampleKeyId)) {
    const cause = 'this key signed the sample attestation';
    problems.warn(placeOf('attestations/sample.jwk'), cause, 'delete it and sample.jws');
  }
}

function findExamples(content: Content, problems: Problems): void {
  const { firm, placeOf } = content;
  const email = { address: `mailto:${firm.email}`, place: placeOf('firm.yaml', ['email']) };
  // A page may say {firm.email}, which is mended in one place.
  const links = linksIn(content).filter(({ address }) => address !== email.address);
  for (const { address, place } of [email, ...links]) {
    const cause = `${place.field ?? 'a link'} is an example (${address.replace('mailto:', '')})`;
    if (isExample(address)) problems.warn(place, cause, 'put in the real address');
  }
}

function findMissingAndStale(content: Content, problems: Problems): void {
  const { documents, posts, furtherReading, placeOf } = content;
  if (!documents.some(({ path }) => path === paths.imprint))
    problems.warn(
      placeOf('firm.yaml', ['legalName']),
      'the site has no imprint',
      'add `legalName` and `address`',
    );
  for (const { file, readingTime, text } of posts.filter(misstatesReadingTime)) {
    const cause = `readingTime says ${readingTime} MIN, but the text takes ${minutesToRead(text)}`;
    problems.warn({ file, field: 'readingTime' }, cause, 'correct or remove it');
  }
  const unserved = Object.entries(dimensions).flatMap(([name, key]) =>
    furtherReading[key] ? [] : name,
  );
  if (unserved.length > 0) {
    const cause = `a result recommends no post for ${unserved.join(', ')}`;
    problems.note(
      placeOf('posts'),
      cause,
      `add \`furtherReading: ${unserved[0]}\` to one that fits`,
    );
  }
}

const machineMark = 'Machine-made translation';

function findUnreviewed(
  { snapshot, language, untranslated, standIns, placeOf }: Content,
  problems: Problems,
): void {
  // One at a time, or they would bury all else that is left to do.
  const [first, ...others] = [...snapshot.content].filter(
    ([name, file]) => name.startsWith(`${language}/`) && file.read().includes(machineMark),
  );
  if (first) {
    const more = others.length > 0 ? `, like ${others.length} more in its language` : '';
    const cure = `have it read, then say so in the editor or delete its "${machineMark}" line`;
    problems.warn(
      { ...placeOf(first[0]), language },
      `this translation is unreviewed${more}`,
      cure,
    );
  }
  for (const name of untranslated) {
    const cause = 'this translation is missing, so the first language stands in';
    problems.note({ ...placeOf(`${language}/${name}`), language }, cause);
  }
  for (const [name, paths] of standIns) {
    const cause = `the first language stands in for ${paths.map(fieldName).join(', ')}`;
    problems.note({ ...placeOf(`${language}/${name}`), language }, cause);
  }
}

/** The stock messages lie in the package, where an owner cannot delete the mark. */
function findUnreviewedMessages(
  { snapshot, language, firm, placeOf }: Content,
  problems: Problems,
): void {
  const stock = catalogueFile(language);
  if (!existsSync(stock) || !readFileSync(stock, 'utf8').includes(machineMark)) return;
  const name = language === firm.languages[0] ? 'messages.yaml' : `${language}/messages.yaml`;
  const file = snapshot.content.get(name);
  if (corrections.safeParse(file && readYaml(file, problems)?.value).data?.reviewed) return;
  const cure = 'have it read, then write "reviewed: true" in this file';
  problems.warn(placeOf(name), 'the interface’s translation is unreviewed', cure);
}

/** By then, every scheduled post is out. */
const lastDay = new Date('9999-12-30');

/** The check, with all that the content should not go live with. */
export async function checkForLaunch(snapshot: Snapshot, options: CheckOptions): Promise<Checked> {
  const checked = await check(snapshot, options);
  if (!checked.contents) return checked;
  const problems = new Problems();
  problems.addAll(checked.problems);
  const [first] = checked.contents;
  findStockContent(first, problems);
  findMissingAndStale(first, problems);
  for (const content of checked.contents) {
    findExamples(content, problems);
    findUnreviewed(content, problems);
    findUnreviewedMessages(content, problems);
  }
  // A mistake in a scheduled post would stop the build on its day.
  const later = await check(snapshot, { ...options, today: lastDay });
  problems.addAll(later.problems.filter(isError));
  return { ...checked, problems: problems.list() };
}
