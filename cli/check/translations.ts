import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogueFile } from '#publisher/content/catalogue.ts';
import { filesUnder } from '#publisher/content/library.ts';
import type { Content } from '#publisher/content/load.ts';
import type { Problem } from '#publisher/content/problems.ts';

const mark = 'Machine-made translation';

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

export function unreviewed({ dir, language }: Content): Problem[] {
  const folder = join(dir, language);
  const message = `this translation is unreviewed: have it read, then delete its "${mark}" line.`;
  const problems = filesUnder(folder)
    .map((name) => ({ file: join(folder, name), message }))
    .filter(({ file }) => textOf(file).includes(mark));
  // The stock messages lie in the package, where an owner cannot delete the line.
  const file = join(folder, 'messages.yaml');
  if (textOf(catalogueFile(language)).includes(mark) && !/^reviewed: *true/m.test(textOf(file))) {
    problems.push({
      file,
      message: `the interface’s translation is unreviewed: have it read, then write "reviewed: true" in this file.`,
    });
  }
  return problems;
}

/** These do not stop a launch, as the first language stands in and says so. */
export const missingTranslations = ({ dir, language, untranslated }: Content): Problem[] =>
  untranslated.map((name) => ({
    file: join(dir, language, name),
    message: 'this translation is missing.',
  }));
