// Format 1 spelt all but the posts as TypeScript modules. Format 2 has YAML and Markdown.
import { join, posix, relative } from 'node:path';
import { createJiti } from 'jiti';
import { Document } from 'yaml';
import { z } from 'zod';
import { paragraphsOf } from '#domain/content.ts';
import { readBody, withBody } from '#domain/content/edit.ts';
import { readDate } from '#domain/content/fields.ts';
import { escapeMarkdown } from '#publisher/content/firm-references.ts';
import { latinSlugOf, slugOf } from '#publisher/content/slug.ts';
import { copyComments } from './comments.ts';
import { escapeHtml } from './escape-html.ts';
import type { Folder } from './folder.ts';
import { datePrefix, markdownIn } from './markdown-file.ts';

const moduleName =
  /^(firm|palette|people|testimonials|event|audiences|descriptions|pages\/(home|about|services|privacy|terms))\.ts$/;

/** These become Markdown, and the other modules YAML. */
const legalPages: Record<string, { title: string; becomes: string }> = {
  privacy: { title: 'Privacy Policy', becomes: 'pages/privacy-policy.md' },
  terms: { title: 'Terms and Conditions', becomes: 'pages/terms-and-conditions.md' },
};

export const hasModules = (folder: Folder): boolean => folder.names(moduleName).length > 0;

const jiti = createJiti(import.meta.url, {
  moduleCache: false,
  fsCache: false,
  interopDefault: false,
});

/** The modules import only each other and types, so they run without the code that they came with. */
function evaluate(folder: Folder, file: string): unknown {
  const exported = file === 'people.ts' ? 'teams' : posix.basename(file, '.ts');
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

function asLegalPage(folder: Folder, file: string, head: object): string {
  const { data } = legalCopy.safeParse(evaluate(folder, file));
  if (!data)
    throw folder.mistake(file, 'give it a lastUpdate, and sections with a title and a text.');
  const fields = { ...head, updated: data.lastUpdate, numbered: true };
  const sections = data.sections.map(
    ({ title, text }) => `## ${escapeMarkdown(tidy(title))}\n\n${escapeMarkdown(tidy(text))}\n`,
  );
  return `---\n${asYaml(fields, folder.read(file))}---\n\n${sections.join('\n')}`;
}

/** Posts showed HTML as typed, and a file name's date was part of the address. */
function keepPostsAsTheyRead(folder: Folder): void {
  for (const { name, stem, get, set } of markdownIn(folder, 'posts')) {
    if (datePrefix.test(stem) && !get('slug')) set('slug', slugOf(stem));
    const text = folder.read(name);
    folder.write(name, withBody(text, escapeHtml(readBody(text))));
  }
}

export function toFormat2(folder: Folder): void {
  if (folder.files.has('firm.ts')) keepPostsAsTheyRead(folder);

  // In this order, the descriptions are written before the legal pages take theirs.
  for (const file of folder.names(moduleName).toSorted()) {
    const part = posix.basename(file, '.ts');
    const { title, becomes = file.replace(/ts$/, 'yaml') } = legalPages[part] ?? {};
    if (folder.files.has(becomes))
      throw folder.mistake(file, `${becomes} holds the same part: keep one of the two.`);
    if (title) {
      const description = folder.fields('descriptions.yaml')[part];
      folder.write(becomes, asLegalPage(folder, file, { title, description }));
      folder.setField('descriptions.yaml', [part], undefined);
    } else {
      folder.write(becomes, asYaml(evaluate(folder, file), folder.read(file)));
    }
    folder.files.delete(file);
  }

  // Calendars that already hold the event know it by this id.
  const { id, name, date } = folder.fields('event.yaml') as Record<string, string>;
  if (!id && name && date)
    folder.setField('event.yaml', ['id'], `${latinSlugOf(name)}-${readDate(date)}`);
}
