// Only this folder knows the older formats of content, and only it ever runs content as code.
import type { Command } from 'commander';
import { isMap } from 'yaml';
import { contentFormat } from '#domain/content/schemas.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { requireOwnContent } from '../init.ts';
import { Folder, withFirstField } from './folder.ts';
import { hasModules, toFormat2 } from './to-format-2.ts';
import { toFormat3 } from './to-format-3.ts';

/** Format 1 is TypeScript, and format 2 is YAML that states no format. */
function formatOf(folder: Folder): number {
  if (hasModules(folder)) return 1;
  if (!folder.files.has('firm.yaml'))
    throw folder.mistake(
      '',
      'there is no firm.yaml or firm.ts here. Check this folder, and CONTENT_DIR.',
    );
  return Number(folder.fields('firm.yaml').format ?? 2);
}

function stateFormat(folder: Folder): void {
  const { contents: firm } = folder.document('firm.yaml');
  if (!isMap(firm) || firm.has('format'))
    return folder.setField('firm.yaml', ['format'], contentFormat);
  const field = `format: ${contentFormat}`;
  folder.write('firm.yaml', withFirstField(folder.read('firm.yaml'), firm, field));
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

  if (format < 2) toFormat2(folder);
  if (format < 3) toFormat3(folder);
  stateFormat(folder);
  const kept = folder.save();
  return `Upgraded ${dir} to format ${contentFormat}.
The old folder is now ${kept}. Delete it once you have looked over the site.`;
}

export function define(command: Command): void {
  command
    .addHelpText('after', '\nIt keeps your words, addresses and comments, and the old folder.')
    .action(() => console.log(upgradeContent(readBuildSettings().contentDir)));
}
