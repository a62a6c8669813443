import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogueFile } from '#publisher/content/catalogue.ts';
import { filesUnder } from '#publisher/content/library.ts';
import type { Content } from '#publisher/content/load.ts';
import type { Problem } from '#publisher/content/problems.ts';

const mark = 'Machine-made translation';

export function unreviewed({ dir, language }: Content): Problem[] {
  const folder = join(dir, language);
  const message = `this translation is unreviewed: have it read, then delete its "${mark}" line.`;
  return [...filesUnder(folder).map((name) => join(folder, name)), catalogueFile(language)]
    .filter((file) => existsSync(file) && readFileSync(file, 'utf8').includes(mark))
    .map((file) => ({ file, message }));
}

/** These do not stop a launch, as the first language stands in and says so. */
export const missingTranslations = ({ dir, language, untranslated }: Content): Problem[] =>
  untranslated.map((name) => ({
    file: join(dir, language, name),
    message: 'this translation is missing.',
  }));
