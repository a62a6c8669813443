// Content may also be spelt as TypeScript modules. This turns each into the text of its YAML or
// Markdown twin, and nothing after it knows the difference.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createJiti } from 'jiti';
import { stringify } from 'yaml';
import { z } from 'zod';
import { paragraphsOf } from '#domain/content.ts';
import { readDate } from '#domain/content/fields.ts';
import { contentFormat } from '#domain/content/schemas.ts';
import { root } from '#publisher/places.ts';
import { escapeMarkdown } from '#publisher/content/firm-references.ts';
import type { Source } from '#publisher/content/folder.ts';
import type { Problems } from '#publisher/content/problems.ts';
import { latinSlugOf } from '#publisher/content/slug.ts';
import { readText } from '#publisher/content/text-file.ts';
import { validate } from '#publisher/content/validate.ts';

const modules = [
  'firm',
  'palette',
  'people',
  'testimonials',
  'event',
  'audiences',
  'descriptions',
  'pages/home',
  'pages/about',
  'pages/services',
  'pages/privacy',
  'pages/terms',
];

export const isLegacyFolder = (dir: string): boolean => existsSync(join(dir, 'firm.ts'));

const legalPages: Record<string, { name: string; title: string }> = {
  privacy: { name: 'pages/privacy-policy.md', title: 'Privacy Policy' },
  terms: { name: 'pages/terms-and-conditions.md', title: 'Terms and Conditions' },
};

const legalCopy = z.object({
  lastUpdate: z.string(),
  sections: z.array(z.object({ title: z.string(), text: z.string() })),
});

// Node would remember each module, and the development server must see every edit.
const jiti = createJiti(import.meta.url, {
  moduleCache: false,
  fsCache: false,
  interopDefault: false,
  alias: { '#domain': join(root, 'src/domain') },
});

function evaluate(file: string, problems: Problems): Record<string, unknown> | undefined {
  const source = readText(file, problems)?.replace(/\$\{(firm\.(?:name|email))\}/g, '{$1}');
  try {
    return source === undefined ? source : Object(jiti.evalModule(source, { filename: file }));
  } catch (error) {
    // The mistake may be in a file that this one imports.
    const { message, stack = '' } = error as Error;
    const [, culprit = file, line] = /^\s*(?:at (?:.*\()?)?(\S.*\.ts):(\d+):\d+/m.exec(stack) ?? [];
    const cause = (message.split('\n')[0] ?? '').replace(/^ParseError: |[\s.]+$/g, '');
    const remedy = 'Look for a missing quote, comma or bracket here or just above.';
    return problems.error({ file: culprit, line: Number(line), message: `${cause}. ${remedy}` });
  }
}

/** A template literal indents its later paragraphs. */
const tidy = (text: string): string =>
  paragraphsOf(text)
    .map((paragraph) => paragraph.replace(/\s*\n\s*/g, ' '))
    .join('\n\n');

const asYaml = (value: unknown): string =>
  stringify(value, (_, part) => (typeof part === 'string' ? tidy(part) : part), {
    lineWidth: 0,
    aliasDuplicateObjects: false,
  }) ?? '';

function asMarkdown(fields: object, { lastUpdate, sections }: z.infer<typeof legalCopy>): string {
  const body = sections.map(
    ({ title, text }) => `## ${escapeMarkdown(tidy(title))}\n\n${escapeMarkdown(tidy(text))}\n`,
  );
  return `---\n${asYaml({ ...fields, updated: lastUpdate.replaceAll('/', '.'), numbered: true })}---\n\n${body.join('\n')}`;
}

/** The id that version 1.0 gave the event. Calendars that already hold it know it by this. */
const releasedEventId = ({ name = '', date = '' }: { name?: string; date?: string }): string =>
  `${latinSlugOf(String(name))}-${readDate(String(date))}`;

/** By the name of each twin. The text is undefined where the module has a mistake. */
export function readLegacyFiles(dir: string, problems: Problems): Map<string, Source> {
  const sources = new Map<string, Source>();
  let descriptions: Record<string, unknown> = {};
  for (const module of modules) {
    const file = join(dir, `${module}.ts`);
    if (!existsSync(file)) continue;
    const stem = module.replace('pages/', '');
    const exports = evaluate(file, problems);
    let value = exports?.[stem === 'people' ? 'teams' : stem];
    if (stem === 'descriptions') {
      descriptions = Object(value);
      value = { ...descriptions, privacy: undefined, terms: undefined };
    }

    if (stem === 'firm' && value) value = { format: contentFormat, ...value };
    if (stem === 'event' && value) value = { id: releasedEventId(value), ...value };

    const { name = `${module}.yaml`, title } = legalPages[stem] ?? {};
    const legal = exports && title && validate(legalCopy, value, { file }, problems);
    const text = legal && asMarkdown({ title, description: descriptions[stem] }, legal);
    sources.set(name, { file, text: title ? text : exports && asYaml(value) });
  }
  return sources;
}
