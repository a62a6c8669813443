import { join, relative, resolve } from 'node:path';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { paths } from '#domain/paths.ts';
import type { Messages } from '#messages/wording.ts';
import { readAttestations, type Attestations } from './attestations.ts';
import { readCatalogue } from './catalogue.ts';
import { documentFilesIn, openDocuments, type DocumentSource } from './documents.ts';
import { openFolder, pictureIn, type Folder } from './folder.ts';
import { imprintOf } from './imprint.ts';
import { readLogo, type Logo } from './logo.ts';
import { parseSource, partReader } from './parts.ts';
import { postFilesIn, reportStrays } from './posts/files.ts';
import { readPosts, type PostSource } from './posts/read.ts';
import { contentError, Problems, type Problem } from './problems.ts';
import { redirectsFile, settleAddresses, type Redirect } from './redirects.ts';
import * as schemas from '#domain/content/schemas.ts';
import { specimen, type Specimen } from '#domain/content/specimen.ts';
import { openTranslations } from './translations.ts';
import { validate } from './validate.ts';
import { Writing, type WrittenFile } from './writing.ts';

export type { PostSource };

export interface Content {
  dir: string;
  language: string;
  messages: Messages;
  /** The files, such as pages/home.yaml, for which the first language stands in. */
  untranslated: string[];
  /** The file that the owner edits for a part such as firm.yaml. */
  fileOf: (name: string) => string;
  warnings: Problem[];
  firm: schemas.Firm;
  palette: schemas.Palette;
  teams: schemas.Team[];
  testimonials: schemas.Testimonial[];
  event?: schemas.Conference;
  menus: schemas.Menus;
  logo?: Logo;
  audiences: schemas.Audience[];
  descriptions: Partial<Record<string, string>>;
  specimen?: Specimen;
  attestations?: Attestations;
  pages: schemas.Copy;
  documents: DocumentSource[];
  /** Newest first, without drafts. */
  posts: PostSource[];
  redirects: Redirect[];
}

export const peopleOf = (teams: schemas.Team[]): schemas.Person[] =>
  teams.flatMap(({ people }) => people);

/** Everyone who may have a photo, by the file that names them. */
export const portrayedIn = ({
  teams,
  testimonials,
  event,
}: Partial<Content>): [string, schemas.Portrayed[]][] => [
  ['people.yaml', peopleOf(teams ?? [])],
  ['testimonials.yaml', testimonials ?? []],
  ['event.yaml', event?.speakers ?? []],
];

function refuseOtherFormat(folder: Folder, problems: Problems): void {
  const source = folder.read('firm.yaml');
  const firm = source && parseSource(source, problems)?.value;
  if (!firm && !folder.names.includes('firm.ts')) return;
  const format = Number(Object(firm).format ?? 0);
  if (format === schemas.contentFormat) return;
  const message =
    format > schemas.contentFormat
      ? 'this content is in a later format: install a newer plumbline package.'
      : 'this content is in an earlier format: run `plumbline upgrade`.';
  throw contentError([{ file: source?.file ?? join(folder.dir, 'firm.ts'), message }]);
}

/**
 * Reads and checks a content folder in one language, by default its first, and puts that language's
 * messages in `t`. Throws one OwnerError that lists every mistake. `originals` are the first
 * language's posts, whose texts are then not read again.
 */
export async function loadContent(
  contentDir: string,
  wanted?: string,
  originals?: PostSource[],
): Promise<Content> {
  const dir = resolve(contentDir);
  const problems = new Problems();
  const folder = openFolder(dir, problems);
  const fileOf = (name: string): string => folder.read(name)?.file ?? join(dir, name);

  refuseOtherFormat(folder, problems);
  const [first = 'en'] = partReader(folder, problems)('firm.yaml', schemas.firm)?.languages ?? [];
  const language = wanted ?? first;
  const translations = openTranslations(
    language === first ? undefined : join(dir, language),
    problems,
  );
  const corrections =
    language === first ? folder.read('messages.yaml') : translations.of('messages.yaml');
  const corrected = corrections && parseSource(corrections, problems)?.value;
  const { messages, faults } = readCatalogue(language, corrected);
  const messagesFile = corrections?.file ?? join(dir, language, 'messages.yaml');
  for (const message of faults) problems.error({ file: messagesFile, message });
  const read = partReader(folder, problems, translations);
  const firmFile = fileOf('firm.yaml');
  // The imprint comes from the firm's file in each language, so it needs no translation.
  const translated = (files: WrittenFile[]): WrittenFile[] =>
    files.map((each) =>
      each.file === firmFile ? each : { ...each, translation: translations.of(each.name) },
    );

  const firm = read('firm.yaml', schemas.firm);
  const imprint = firm && imprintOf(messages, firm);
  if (imprint) folder.supply('pages/imprint.md', { file: firmFile, text: imprint });
  const parts = {
    firm,
    palette: read('palette.yaml', schemas.palette),
    teams: read('people.yaml', schemas.teams, firm),
    testimonials: read('testimonials.yaml', schemas.testimonials, firm),
    event: read('event.yaml', schemas.event, firm),
    audiences: read('audiences.yaml', schemas.audiences, firm),
    descriptions: read('descriptions.yaml', schemas.descriptions, firm),
    specimen: read('specimen.yaml', specimen.optional(), firm),
    attestations: await readAttestations(dir, problems),
    menus: read('menus.yaml', schemas.menus, firm),
  };
  const pages = Object.entries<z.ZodType>(schemas.pages).map(([name, schema]) => [
    name,
    read(`pages/${name}.yaml`, schema, firm),
  ]);
  const photo = z.object({ image: pictureIn(join(dir, 'photos')).optional() });
  for (const [name, people] of portrayedIn(parts)) {
    for (const person of people) validate(photo, person, { file: fileOf(name) }, problems);
  }
  const writing = new Writing(dir, problems);
  // A mistake in firm.yaml does not keep those in the posts from being told with it.
  const { name = '', email = '', categories = [], timeZone = 'UTC' } = firm ?? {};
  const readDocuments = openDocuments(
    translated(documentFilesIn(folder)),
    { name, email },
    writing,
  );
  const today = Temporal.Now.plainDateISO(timeZone).toString();
  const rules = { people: peopleOf(parts.teams ?? []), categories, today };
  const posts = readPosts(translated(postFilesIn(dir, problems)), rules, writing, originals);
  const documents = readDocuments();
  writing.warnOfUnusedKeys();

  const moves = Object.entries(read('redirects.yaml', redirectsFile) ?? {});
  const redirects = settleAddresses(
    {
      posts,
      documents,
      absent: parts.event ? [] : [paths.event],
      prefixed: firm?.languages.slice(1) ?? [],
    },
    moves.map(([from, to]) => ({ from, to, file: fileOf('redirects.yaml') })),
    problems,
  );
  const logo =
    firm?.logo && parts.palette && (await readLogo(folder, firm.logo, parts.palette, problems));
  if (language === first) {
    reportStrays(dir, writing);
    for (const file of writing.library.found) folder.locate(relative(dir, file));
    folder.warnOfUnread();
  }
  translations.warnOfUnread();

  // A part is undefined only after an error.
  if (problems.errors.length > 0) throw contentError(problems.errors);
  const { warnings } = problems;
  return {
    ...parts,
    pages: Object.fromEntries(pages),
    posts,
    documents,
    redirects,
    logo,
    dir,
    language,
    messages,
    untranslated: [...translations.missing],
    fileOf,
    warnings,
  } as Content;
}
