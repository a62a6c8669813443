// Format 1 spelt all but the posts as TypeScript modules. Format 2 has YAML and Markdown.
import { join, relative } from 'node:path';
import { createJiti } from 'jiti';
import { Document } from 'yaml';
import { z } from 'zod';
import { paragraphsOf } from '#domain/content.ts';
import { readDate } from '#domain/content/fields.ts';
import { escapeMarkdown } from '#publisher/content/firm-references.ts';
import { latinSlugOf, slugOf } from '#publisher/content/slug.ts';
import { copyComments } from './comments.ts';
import { escapeHtml } from './escape-html.ts';
import type { Folder } from './folder.ts';
import { datePrefix, postsIn } from './markdown-file.ts';

interface Module {
  file: string;
  /** The name under which it exports its value. */
  exported: string;
  becomes: string;
  /** Of a legal page, which becomes Markdown. */
  title?: string;
}

const asYamlFile = (stem: string, exported = stem.replace('pages/', '')): Module => ({
  file: `${stem}.ts`,
  exported,
  becomes: `${stem}.yaml`,
});

const modules: Module[] = [
  ...['firm', 'palette', 'testimonials', 'event', 'audiences', 'descriptions'].map((stem) =>
    asYamlFile(stem),
  ),
  ...['pages/home', 'pages/about', 'pages/services'].map((stem) => asYamlFile(stem)),
  asYamlFile('people', 'teams'),
  { ...asYamlFile('pages/privacy'), becomes: 'pages/privacy-policy.md', title: 'Privacy Policy' },
  {
    ...asYamlFile('pages/terms'),
    becomes: 'pages/terms-and-conditions.md',
    title: 'Terms and Conditions',
  },
];

export const hasModules = (folder: Folder): boolean => modules.some(({ file }) => folder.has(file));

const jiti = createJiti(import.meta.url, {
  moduleCache: false,
  fsCache: false,
  interopDefault: false,
});

/** The modules import only each other and types, so they run without the code that they came with. */
function evaluate(folder: Folder, { file, exported }: Module): unknown {
  const source = folder.read(file).replace(/\$\{(firm\.(?:name|email))\}/g, '{$1}');
  let exports: Record<string, unknown>;
  try {
    exports = Object(jiti.evalModule(source, { filename: join(folder.dir, file) }));
  } catch (error) {
    const { message, stack = '', code = '' } = error as NodeJS.ErrnoException;
    const cause = (message.split('\n')[0] ?? '').replace(/^ParseError: |[\s.]+$/g, '');
    if (/MODULE|PACKAGE/.test(code))
      throw folder.mistake(file, `${cause}. Write out the values that it imports from there.`);
    // The mistake may be in a file that this one imports.
    const [, culprit] = /^\s*(?:at (?:.*\()?)?(\S.*\.ts:\d+):\d+/m.exec(stack) ?? [];
    const remedy = 'Look for a missing quote, comma or bracket here or just above.';
    throw folder.mistake(culprit ? relative(folder.dir, culprit) : file, `${cause}. ${remedy}`);
  }
  if (exported in exports) return exports[exported];
  throw folder.mistake(file, `its value must start with \`export const ${exported}\`.`);
}

/** A template literal indents its later paragraphs. */
const tidy = (text: string): string =>
  paragraphsOf(text)
    .map((paragraph) => paragraph.replace(/\s*\n\s*/g, ' '))
    .join('\n\n');

function asYaml(value: unknown, source: string): string {
  const replacer = (_: unknown, part: unknown): unknown =>
    typeof part === 'string' ? tidy(part) : part;
  const document = new Document(value ?? '', replacer, { aliasDuplicateObjects: false });
  copyComments(source, document);
  return document.toString({ lineWidth: 0 });
}

const legalCopy = z.object({
  lastUpdate: z.string(),
  sections: z.array(z.object({ title: z.string(), text: z.string() })),
});

function asLegalPage(folder: Folder, module: Module, description: unknown): string {
  const { data } = legalCopy.safeParse(evaluate(folder, module));
  if (!data)
    throw folder.mistake(
      module.file,
      'give it a lastUpdate, and sections with a title and a text.',
    );
  const fields = { title: module.title, description, updated: data.lastUpdate, numbered: true };
  const sections = data.sections.map(
    ({ title, text }) => `## ${escapeMarkdown(tidy(title))}\n\n${escapeMarkdown(tidy(text))}\n`,
  );
  return `---\n${asYaml(fields, folder.read(module.file))}---\n\n${sections.join('\n')}`;
}

/** The id that format 1 gave the event. Calendars that already hold it know it by this. */
const eventIdOf = ({ name, date }: Record<string, unknown>): string =>
  `${latinSlugOf(String(name))}-${readDate(String(date))}`;

/** Posts showed HTML as typed, and a file name's date was part of the address. */
function keepPostsAsTheyRead(folder: Folder): void {
  for (const post of postsIn(folder)) {
    if (datePrefix.test(post.stem) && !post.get('slug')) post.set('slug', slugOf(post.stem));
    post.body = escapeHtml(post.body);
    post.save();
  }
}

export function toFormat2(folder: Folder): void {
  if (folder.has('firm.ts')) keepPostsAsTheyRead(folder);

  let descriptions: Record<string, unknown> = {};
  for (const module of modules.filter(({ file }) => folder.has(file))) {
    const { file, exported, becomes } = module;
    if (folder.has(becomes))
      throw folder.mistake(file, `${becomes} holds the same part: keep one of the two.`);
    if (module.title) {
      folder.write(becomes, asLegalPage(folder, module, descriptions[exported]));
    } else {
      let value = evaluate(folder, module);
      if (exported === 'event' && value) value = { id: eventIdOf(Object(value)), ...value };
      if (exported === 'descriptions') {
        // Each legal page now describes itself.
        descriptions = Object(value);
        value = { ...descriptions, privacy: undefined, terms: undefined };
      }
      folder.write(becomes, asYaml(value, folder.read(file)));
    }
    folder.remove(file);
  }
}
