import { join } from 'node:path';
import { sampleKeyId } from '#domain/attestation.ts';
import { shortDate } from '#domain/dates.ts';
import { paths } from '#domain/paths.ts';
import { attestationsDir } from '#publisher/content/attestations.ts';
import { eventTime } from '#publisher/content/event-time.ts';
import { peopleOf, portrayedIn, type Content } from '#publisher/content/load.ts';
import { elementsIn } from '#publisher/markdown/nodes.ts';
import { minutesToRead, misstatesReadingTime } from '#publisher/content/posts/reading-time.ts';
import type { Problem } from '#publisher/content/problems.ts';
import { isExample } from './addresses.ts';

const samples = (content: Content): Problem[] =>
  portrayedIn(content).flatMap(([file, entries]) =>
    entries
      .filter(({ sample }) => sample)
      .map(({ name }) => ({
        file: content.fileOf(file),
        message: `"${name}" is a sample: put in a real one and remove \`sample: true\`.`,
      })),
  );

function exampleLinks({ fileOf, firm, teams, event, posts }: Content): Problem[] {
  const check = (file: string, field: string, address = ''): Problem[] => {
    const shown = address.replace('mailto:', '');
    const message = `${field} is an example (${shown}): put in the real address.`;
    return isExample(address) ? [{ file, message }] : [];
  };
  return [
    ...check(fileOf('firm.yaml'), 'email', `mailto:${firm.email}`),
    ...check(fileOf('firm.yaml'), 'bookingUrl', firm.bookingUrl),
    ...check(fileOf('firm.yaml'), 'linkedinUrl', firm.linkedinUrl),
    ...peopleOf(teams).flatMap(({ name, linkedin }) =>
      check(fileOf('people.yaml'), `linkedin of "${name}"`, linkedin),
    ),
    // An ended event shows no registration link.
    ...(!event || event.ended ? [] : check(fileOf('event.yaml'), 'registerUrl', event.registerUrl)),
    ...posts.flatMap(({ file, tree }) =>
      elementsIn(tree).flatMap(({ properties }) =>
        check(file, 'a link', properties.href?.toString()),
      ),
    ),
  ];
}

function pastEvent({ fileOf, event }: Content, today: Date): Problem[] {
  if (!event || event.ended || eventTime(event, 'ends').epochMilliseconds > today.getTime())
    return [];
  const message = `the event of ${shortDate(event.date)} is over but still open: set \`ended: true\`, or a new date.`;
  return [{ file: fileOf('event.yaml'), message }];
}

const readingTimes = ({ posts }: Content): Problem[] =>
  posts.filter(misstatesReadingTime).map(({ file, readingTime, tree }) => ({
    file,
    message: `readingTime says ${readingTime} MIN, but the text takes ${minutesToRead(tree)}: correct or remove it.`,
  }));

function sampleAttestation({ dir, attestations }: Content): Problem[] {
  if (!attestations?.keys.some(({ kid }) => kid === sampleKeyId)) return [];
  const message = 'this key signed the sample attestation: delete it and sample.jws.';
  return [{ file: join(attestationsDir(dir), 'sample.jwk'), message }];
}

/** The articles that the site comes with. */
const stockSlugs =
  /^(breach-brief-(one-dollar-suv|salary-bias|fake-delivery)|corporate-ai-safety|independence-in-ai-safety-audits|security-for-the-agentic-era|securing-ai-agents-beyond-prompt-injections(-v2)?|why-llms-rarely-fake-alignment)$/;

const stockArticles = ({ posts }: Content): Problem[] =>
  posts
    .filter(({ slug, updated }) => stockSlugs.test(slug) && !updated)
    .map(({ file }) => ({
      file,
      message:
        'this article came with the site: remove it, or check it and add `updated:` with today’s date.',
    }));

function stockReport({ specimen, fileOf }: Content): Problem[] {
  if (specimen?.reference !== 'SAMPLE-0001') return [];
  const message =
    'this sample report came with the site, and speaks in your name: remove it, or check it and change its `reference`.';
  return [{ file: fileOf('specimen.yaml'), message }];
}

function missingImprint({ documents, fileOf }: Content): Problem[] {
  if (documents.some(({ path }) => path === paths.imprint)) return [];
  return [
    { file: fileOf('firm.yaml'), message: 'the site has no imprint: add legalName and address.' },
  ];
}

/** All in the content that should not go live, grouped by the file to edit. */
export function contentFindings(content: Content, today: Date): Problem[] {
  return [
    ...content.warnings,
    ...samples(content),
    ...stockArticles(content),
    ...stockReport(content),
    ...missingImprint(content),
    ...sampleAttestation(content),
    ...exampleLinks(content),
    ...pastEvent(content, today),
    ...readingTimes(content),
  ].sort((first, second) => first.file.localeCompare(second.file, 'en'));
}
