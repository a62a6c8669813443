import { relative, resolve, sep } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import { checkOrThrow } from '#publisher/content/check.ts';
import { isRecordFrozen, saveRecord } from '#publisher/record.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { readSnapshot } from '#publisher/snapshot.ts';
import { requireOwnContent } from '../init.ts';

/** Each file is named from this folder or from the content folder. Gives what it did. */
export async function confirmTranslations(
  given: string[],
  settings: BuildSettings,
): Promise<string> {
  const { contentDir, siteUrl } = settings;
  requireOwnContent(contentDir);
  const snapshot = readSnapshot(settings);
  const options = { today: new Date(), siteUrl, isRecordFrozen: isRecordFrozen(settings) };
  const { translations } = await checkOrThrow(snapshot, options);
  const confirmed = given.map((path) => {
    const names = [resolve(path), resolve(contentDir, path)].map((each) =>
      relative(contentDir, each).replaceAll(sep, '/').normalize(),
    );
    const own = translations.filter(
      ({ file, state }) => names.includes(file) && state !== 'missing',
    );
    if (own[0]) return { file: own[0].file, isStale: own.some(({ state }) => state === 'stale') };
    throw new OwnerError(
      `Nothing was confirmed: ${path} is not a published translation. Name a file in a language’s folder, such as fr/people.yaml.`,
    );
  });
  // A stale text is not compiled, so its own mistakes show only now.
  const { record } = await checkOrThrow(snapshot, { ...options, confirmed });
  if (record) saveRecord(contentDir, record);
  return confirmed
    .map(({ file, isStale }) =>
      isStale ? `${file} is confirmed, and shows from the next build.` : `${file} is current.`,
    )
    .join('\n');
}
