// A YAML file in pages/ becomes a page of sections, at the address of its name.
import { fieldsIn } from '#domain/content/words.ts';
import { paths } from '#domain/paths.ts';
import { idOf } from '#sections/fields.ts';
import type { Page, Section } from '#sections/page.ts';
import { linkText } from '../markdown/links.ts';
import { compileMarkdown } from '../markdown/text.ts';
import { peopleOf, type Content, type PostSource, type SectionPage } from './content.ts';
import { escapeMarkdown } from './firm-references.ts';
import { pageKind } from './kinds.ts';
import { surroundingsOf, type Context } from './markdown-files.ts';
import type { SectionFile } from './pages.ts';
import { readPhoto } from './photos.ts';
import type { YamlFiles } from './yaml-files.ts';

/** Most texts are a sentence or two, which need not wait for the parser. */
const isPlain = (text: string): boolean =>
  text === escapeMarkdown(text) && !/[\n@{]|%%|:\/\/|www\./i.test(text);

export async function readSectionPage(
  { name, path }: SectionFile,
  { pages, placeOf, values }: YamlFiles,
  context: Context,
): Promise<SectionPage | undefined> {
  const { folder, problems } = context;
  const page = pages[name];
  if (!page) return undefined;
  const texts: SectionPage['texts'] = new Map();
  const pictures: SectionPage['pictures'] = new Map();
  const links: SectionPage['links'] = [];
  const firmName = values.firm?.name;
  const around = surroundingsOf(name, context);
  const choices = {
    category: values.firm?.categories.map(({ key }) => key),
    person: values.teams && peopleOf(values.teams).map(({ id }) => id),
  };

  for (const { node, value, path: field } of fieldsIn(pageKind.schema, page)) {
    const place = placeOf(name, field);
    if (node.isLink) links.push({ address: value, place, isOptional: true });
    if (node.control === 'photo') {
      const file = folder.open(`photos/${value}`) ?? around.fileAt(value);
      const picture = await readPhoto(value, file, place, problems);
      if (picture) pictures.set(value, picture);
    }
    if (node.control === 'markdown' && !isPlain(value)) {
      // The firm's name has been filled in, and must show as it is typed.
      const markdown = firmName
        ? value.replaceAll(firmName, () => escapeMarkdown(firmName))
        : value;
      // With a title of its own, the text keeps a heading that it starts with.
      const text = await linkText(await compileMarkdown({ text: markdown, title: name }), around);
      texts.set(value, text);
      for (const problem of text.problems) problems.add({ ...problem, ...place });
      for (const { address, file } of text.links) if (!file) links.push({ address, place });
    }
    const known = node.refersTo && choices[node.refersTo];
    if (known && !known.includes(value))
      problems.error(
        place,
        `there is no ${node.refersTo} "${value}"`,
        `use ${known.join(', ') || 'none'}`,
      );
  }
  return { ...page, name, path, texts, pictures, links };
}

export const postsFor = (
  { posts }: Content,
  { category, count }: Extract<Section, { type: 'posts' }>,
): PostSource[] =>
  posts
    .filter((post) => !post.unlisted && (category ?? post.category) === post.category)
    .slice(0, count);

export const eventsFor = (
  { events }: Content,
  { count }: Extract<Section, { type: 'events' }>,
): Content['events'] => events.filter(({ ended }) => !ended).slice(0, count);

export const teamsFor = (
  { teams }: Content,
  { only }: Extract<Section, { type: 'people' }>,
): Content['teams'] =>
  teams
    .map((team) => ({
      ...team,
      people: team.people.filter(({ id }) => !only?.length || only.includes(id)),
    }))
    .filter(({ people }) => people.length > 0);

/** What a section lists of the other content, if it is of such a type. */
function listed(content: Content, section: Section): unknown[] | undefined {
  if (section.type === 'posts') return postsFor(content, section);
  if (section.type === 'events') return eventsFor(content, section);
  if (section.type === 'people') return teamsFor(content, section);
  if (section.type === 'audiences' || section.type === 'testimonials') return content[section.type];
  return undefined;
}

/** A section with nothing to list is left out. */
export const isShown = (content: Content, section: Section): boolean =>
  listed(content, section)?.length !== 0;

/** Such a page has the dialog that asks for the visitor's details first. */
export const offersSampleReport = ({ sections }: Page): boolean =>
  sections.some(
    (section) =>
      'buttons' in section && section.buttons?.some(({ to }) => to === paths.sampleReport),
  );

/** A page's anchors, each with whether this site shows it. */
export function anchorsOf(content: Content, page: SectionPage): [string, boolean][] {
  const biographies = page.sections
    .flatMap((section) => (section.type === 'people' ? peopleOf(teamsFor(content, section)) : []))
    .filter(({ description }) => description);
  const others = [
    ...biographies.map(({ id }) => `biography-${id}`),
    ...[...page.texts.values()].flatMap(({ anchors }) => anchors),
    ...(offersSampleReport(page) ? ['sample-report'] : []),
  ];
  return [
    ...page.sections.map((section): [string, boolean] => [
      idOf(section),
      isShown(content, section),
    ]),
    ...others.map((anchor): [string, boolean] => [anchor, true]),
  ];
}
