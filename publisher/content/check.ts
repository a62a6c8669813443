// From a snapshot of the owner's files to the site's content, or to all that is wrong with them.
import type { Translation } from '#domain/content/translation.ts';
import { dayIn } from '#domain/dates.ts';
import { documentFault } from '../files/pictures/documents.ts';
import type { Snapshot } from '../snapshot.ts';
import { readAttestations } from './attestations.ts';
import { readMessages, stockLanguages } from './catalogue.ts';
import type { Content, Contents } from './content.ts';
import { eventsAt } from './events.ts';
import { ContentFolder } from './folder.ts';
import type { YamlContent } from './kinds.ts';
import { checkLinks } from './links.ts';
import { reportUnusedKeys, type Context } from './markdown-files.ts';
import { findPages, findSectionPages, imprintOf, makesImprint, readPage } from './pages.ts';
import type { PageFile, SectionFile } from './pages.ts';
import { readLogo, readPortraits } from './photos.ts';
import {
  findPosts,
  furtherReadingIn,
  readPost,
  watchTranslations,
  type FoundPosts,
} from './posts.ts';
import { contentError, isError, Problems, type Place, type Problem } from './problems.ts';
import { settleAddresses, type Redirect } from './redirects.ts';
import { readSectionPage } from './sections.ts';
import { standInsOf, Translations, type TranslationOptions } from './translations.ts';
import { checkFormat, readYamlFiles, type YamlFiles } from './yaml-files.ts';

export interface CheckOptions extends TranslationOptions {
  /** Posts are published up to this moment's day, in the firm's time zone. */
  today: Date;
  /** A link that starts with this is one to the site itself. */
  siteUrl?: string;
  /** For a preview: the later languages to leave out. */
  skipped?: string[];
}

export interface Checked {
  /** In the order of their files and lines. */
  problems: Problem[];
  /** Absent if any problem is an error. Otherwise nothing in them can make rendering fail. */
  contents?: Contents;
  /** The contents if nothing but links is wrong, which is good enough for a preview. */
  renderable?: Contents;
  /** All that can be translated, in each later language. */
  translations: Translation[];
  /** The new translations.jsonl, if publishing these contents changes it. */
  record?: Buffer;
}

/** What the first language's files settle for all. */
interface Structure extends FoundPosts {
  yaml: YamlFiles;
  now: Date;
  pages: PageFile[];
  sectionPages: SectionFile[];
  redirects: Redirect[];
  attestations: Content['attestations'];
}

async function readStructure(now: Date, context: Context): Promise<Structure> {
  const { folder, problems } = context;
  const yaml = readYamlFiles(folder, problems);
  const { firm } = yaml.values;
  const { posts, waiting } = findPosts(dayIn(firm?.timeZone, now), context);
  const pages = findPages(context);
  const sectionPages = findSectionPages(Object.keys(yaml.pages), context);
  const hasMadeImprint = makesImprint(firm, context);
  const redirects = settleAddresses(
    { yaml, texts: [...pages, ...posts], sectionPages, hasMadeImprint },
    context,
  );
  const attestations = await readAttestations(folder, problems, firm?.timeZone);
  return { yaml, now, posts, waiting, pages, sectionPages, redirects, attestations };
}

/** A later language falls back on the `first`. The result is whole only if there was no error. */
async function readLanguage(
  { language, yaml }: { language: string; yaml: YamlFiles },
  structure: Structure,
  context: Context,
  first?: Content,
): Promise<Content> {
  const { folder, problems } = context;
  const { redirects, attestations } = structure;
  const originals = structure.yaml.values;
  const values = yaml.values as YamlContent;
  const messagesName = first ? `${language}/messages.yaml` : 'messages.yaml';
  const messages = readMessages(language, messagesName, folder, problems);

  const firm = { name: values.firm?.name ?? '', email: values.firm?.email ?? '' };
  const own = { ...context, language, firm, takeaways: messages.prose.keyTakeaways };
  if (first) watchTranslations(structure.waiting, own);
  // All at once, so that texts are compiled on every core.
  const [posts, documents, pages, photos, logo] = await Promise.all([
    Promise.all(
      structure.posts.map((post, at) => readPost(post, originals, own, first?.posts[at])),
    ),
    Promise.all(structure.pages.map((page, at) => readPage(page, own, first?.documents[at]))),
    Promise.all(structure.sectionPages.map((page) => readSectionPage(page, yaml, context))),
    readPortraits(yaml, folder, problems),
    first ? first.logo : readLogo(yaml, folder, problems),
  ]);
  if (makesImprint(originals.firm, context) && values.firm)
    documents.push(await imprintOf(values.firm, messages, folder.pathOf('firm.yaml')));

  return {
    ...values,
    photos,
    logo,
    snapshot: folder.snapshot,
    language,
    messages,
    ...standInsOf(context.translations.list.filter((each) => each.language === language)),
    placeOf: yaml.placeOf,
    attestations,
    pages: pages.filter((page) => page !== undefined),
    events: eventsAt(structure.now, yaml.events, structure.yaml.events),
    documents,
    posts,
    furtherReading: furtherReadingIn(posts),
    redirects,
  };
}

export async function check(snapshot: Snapshot, options: CheckOptions): Promise<Checked> {
  const folder = new ContentFolder(snapshot);
  const problems = new Problems();
  if (!checkFormat(folder, problems)) return { problems: problems.list(), translations: [] };

  const translations = new Translations(folder, problems, options);
  const context: Context = { folder, problems, translations, addresses: new Map(), unusedKeys: [] };
  const structure = await readStructure(options.today, context);
  const { yaml } = structure;
  const { firm } = yaml.values;
  const [firstLanguage = 'en', ...later] = firm?.languages ?? [];
  const wanted = later.filter((language) => !options.skipped?.includes(language));
  const translated = wanted.map((language) => ({
    language,
    yaml: readYamlFiles(folder, problems, { language, originals: yaml, translations }),
  }));
  // Otherwise a page or a part of one may be missing, and each link to it would be blamed.
  const hasEveryPage = !problems.list().some(isError);
  const first = await readLanguage({ language: firstLanguage, yaml }, structure, context);
  const contents: Contents = [first];
  for (const translation of translated)
    contents.push(await readLanguage(translation, structure, context, first));

  const renderable = problems.list().some(isError) ? undefined : contents;
  if (hasEveryPage) checkLinks(contents, options.siteUrl, problems);
  if (firm && wanted.length === later.length) folder.reportUnread(later, problems);
  reportUnusedKeys(context);
  for (const file of snapshot.public.values()) {
    const fault = documentFault(file);
    if (fault) problems.error({ file: file.path }, fault.cause, fault.cure);
  }

  const languageOf = ({ file }: Place): string | undefined =>
    later.find((language) => file.startsWith(folder.pathOf(`${language}/`)));
  const all = problems
    .list()
    .map((each) => ({ ...each, language: languageOf(each) ?? each.language }));
  const checked = { problems: all, renderable, translations: translations.list };
  return all.some(isError) ? checked : { ...checked, contents, record: translations.record() };
}

export interface FirmContent extends Pick<Content, 'firm' | 'palette' | 'messages' | 'logo'> {
  /** The messages of the site's languages, and of any other that the program speaks. */
  catalogues: Map<string, Content['messages']>;
}

/** What signing and withdrawing need, so that no mistake in a post or a link can hold them up. */
export async function checkFirm(snapshot: Snapshot): Promise<FirmContent> {
  const folder = new ContentFolder(snapshot);
  const problems = new Problems();
  if (!checkFormat(folder, problems)) throw contentError(problems.list());
  const yaml = readYamlFiles(folder, problems);
  const { firm, palette } = yaml.values;
  const [first = 'en', ...later] = firm?.languages ?? [];
  const messages = readMessages(first, 'messages.yaml', folder, problems);
  const logo = await readLogo(yaml, folder, problems);
  const catalogues = new Map([[first, messages]]);
  for (const language of new Set([...later, ...stockLanguages()])) {
    if (language === first) continue;
    catalogues.set(language, readMessages(language, `${language}/messages.yaml`, folder, problems));
  }
  if (!firm || !palette || problems.list().some(isError)) throw contentError(problems.list());
  return { firm, palette, messages, logo, catalogues };
}

/** For a command, which stops with a list of the errors. */
export async function checkOrThrow(
  snapshot: Snapshot,
  options: CheckOptions,
): Promise<Checked & { contents: Contents }> {
  const { contents, ...checked } = await check(snapshot, options);
  if (!contents) throw contentError(checked.problems);
  return { ...checked, contents };
}
