// A file in pages/ becomes a page at the address of its name.
import type { PageFields } from '#domain/content/front-matter.ts';
import type { Firm } from '#domain/content/schemas.ts';
import { paths } from '#domain/paths.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { compileMarkdown } from '../markdown/text.ts';
import type { DocumentSource, SectionPage } from './content.ts';
import { escapeMarkdown, withFirm } from './firm-references.ts';
import { homeFile, markdownKinds } from './kinds.ts';
import { markdownReader, readBody, stemOf } from './markdown-files.ts';
import type { Context, LanguageContext, MarkdownFile } from './markdown-files.ts';
import { slugOf } from './slug.ts';

export interface PageFile {
  original: MarkdownFile<PageFields>;
  path: string;
}

export type SectionFile = Pick<SectionPage, 'name' | 'path'>;

const reader = markdownReader(markdownKinds.page);

function addressOf(name: string, { folder, addresses, problems }: Context): string[] {
  const stem = stemOf(name);
  const slugs = name === homeFile ? [] : stem.split('/').slice(1).map(slugOf);
  const path = `/${slugs.join('/')}`;
  addresses.set(stem, path);
  if (slugs.every(Boolean)) return [path];
  const cure = 'name the file and its folder in Latin letters';
  problems.error({ file: folder.pathOf(name) }, 'this name cannot be an address', cure);
  return [];
}

export const findPages = (context: Context): PageFile[] =>
  reader
    .originals(context)
    .flatMap((original) => addressOf(original.name, context).map((path) => ({ original, path })));

export const findSectionPages = (names: string[], context: Context): SectionFile[] =>
  names.flatMap((name) => addressOf(name, context).map((path) => ({ name, path })));

/** In a later language, `first` stands in unless the page has been translated. */
export async function readPage(
  { original, path }: PageFile,
  context: LanguageContext,
  first?: DocumentSource,
): Promise<DocumentSource> {
  const translation = first && reader.translation(original, context.language, context);
  if (first && !translation) return first;
  const page = translation ?? original;
  const { description, updated, numbered } = page.fields;
  return {
    ...(await readBody(page, context, first?.text)),
    path,
    description: description && withFirm(description, context.firm),
    updated,
    numbered,
  };
}

const imprintName = 'pages/imprint.md';

/** Swiss law expects an imprint. Unless the owner writes one, it is made from the firm's details. */
export const makesImprint = (firm: Firm | undefined, { folder }: Context): boolean =>
  Boolean(firm?.legalName && firm.address) && !folder.snapshot.content.has(imprintName);

export async function imprintOf(
  { legalName = '', address = [], email, phone, uid }: Firm,
  messages: Messages,
  file: string,
): Promise<DocumentSource> {
  const { title, description, operator, contact, register } = messages.build.imprint;
  const call = phone && `[${escapeMarkdown(phone)}](tel:${phone.replace(/\(0\)|[^+\d]/g, '')})`;
  const section = (heading: string, lines: (string | undefined)[]): string =>
    `## ${heading}\n\n${lines.filter(Boolean).join('\\\n')}\n`;
  const text = [
    section(operator, [legalName, ...address].map(escapeMarkdown)),
    section(contact, [`<${email}>`, call]),
    uid ? section(register, [escapeMarkdown(uid)]) : '',
  ].join('\n');
  return {
    name: imprintName,
    file,
    path: paths.imprint,
    title,
    description: fill(description, { legalName }),
    numbered: false,
    text: { ...(await compileMarkdown({ text, title })), pictures: [] },
  };
}
