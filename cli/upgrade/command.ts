// Only this folder knows the older formats of content, and only it ever runs content as code.
import type { Command } from 'commander';
import { isMap } from 'yaml';
import { contentFormat } from '#domain/content/schemas.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { requireOwnContent } from '../init.ts';
import { Folder, readYaml } from './folder.ts';
import { hasModules, toFormat2 } from './to-format-2.ts';
import { toFormat3 } from './to-format-3.ts';
import { addIds, recordTranslations } from './translations.ts';

/** In order. Each step takes a folder from the format before its own. */
const steps: { format: number; apply: (folder: Folder) => void }[] = [
  { format: 2, apply: toFormat2 },
  { format: 3, apply: toFormat3 },
];

/** Format 1 is TypeScript, and format 2 is YAML that states no format. */
function formatOf(folder: Folder): number {
  if (hasModules(folder)) return 1;
  if (!folder.has('firm.yaml'))
    throw folder.mistake(
      '',
      'there is no firm.yaml or firm.ts here. Check this folder, and CONTENT_DIR.',
    );
  return Number(readYaml(folder.read('firm.yaml')).get('format') ?? 2);
}

/** Changes the text in one place, so that the rest of the file stays as its owner typed it. */
function stateFormat(folder: Folder): void {
  const yaml = folder.read('firm.yaml');
  const { contents, errors } = readYaml(yaml);
  if (!isMap(contents) || errors.length > 0) {
    const line = errors[0]?.linePos?.[0].line ?? 1;
    throw folder.mistake(`firm.yaml:${line}`, 'write this line as `field: value`.');
  }
  const replace = (from: number, to: number, text: string): void =>
    folder.write('firm.yaml', yaml.slice(0, from) + text + yaml.slice(to));
  const [from, to] = contents.get('format', true)?.range ?? [];
  if (from && to) return replace(from, to, String(contentFormat));

  const [start] = contents.items[0]?.key.range ?? contents.range;
  const indent = yaml.slice(yaml.lastIndexOf('\n', start) + 1, start);
  replace(start, start, `format: ${contentFormat}${contents.flow ? ', ' : `\n${indent}`}`);
}

/** Gives what it did, for the owner to read. */
export function upgradeContent(dir: string): string {
  requireOwnContent(dir);
  const folder = new Folder(dir);
  const format = formatOf(folder);
  if (format === contentFormat) return `${dir} is in today’s format. There is nothing to upgrade.`;
  if (!(format < contentFormat))
    throw folder.mistake(
      'firm.yaml',
      'this package does not know that format: install a newer one.',
    );

  for (const step of steps) if (step.format > format) step.apply(folder);
  stateFormat(folder);
  addIds(folder);
  recordTranslations(folder);
  const kept = folder.save();
  return `Upgraded ${dir} to format ${contentFormat}.
The old folder is now ${kept}. Delete it once you have looked over the site.`;
}

export function define(command: Command): void {
  command
    .addHelpText('after', '\nIt keeps your words, addresses and comments, and the old folder.')
    .action(() => console.log(upgradeContent(readBuildSettings().contentDir)));
}
