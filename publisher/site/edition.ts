// What a site was made of, as site.json tells it to the editor.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseSiteFile, type SiteFile } from '#domain/site-file.ts';
import { hashOf } from '../cache.ts';
import type { Content } from '../content/content.ts';
import { recordName } from '../content/translation-record.ts';
import { registerOf } from '../files/attestations.ts';
import { recordFile } from '../out-dir.ts';
import type { Snapshot } from '../snapshot.ts';

/** The others only accumulate, so no draft and no going back in history may change them. */
export const isVersioned = (name: string): boolean =>
  !/^attestations(\/|$)/i.test(name) && name !== recordName;

export function sourceOf({ content }: Snapshot): string {
  const lines = [...content].flatMap(([name, { hash }]) => (isVersioned(name) ? name + hash : []));
  return hashOf(lines.sort().join()).slice(0, 16);
}

export function editionOf(content: Content, today: Date): Pick<SiteFile, 'source' | 'due'> {
  const { snapshot, posts, events, attestations } = content;
  const due = [
    posts.length,
    events.map(({ ended }) => ended),
    attestations && [attestations.keys, attestations.withdrawals, registerOf(attestations, today)],
  ];
  return { source: sourceOf(snapshot), due: hashOf(JSON.stringify(due)).slice(0, 16) };
}

/** Of the site in a folder, with the time of its publishing. */
export function liveEdition(outDir: string): (SiteFile & { at: Date }) | undefined {
  try {
    const at = statSync(join(outDir, recordFile)).mtime;
    return { ...parseSiteFile(readFileSync(join(outDir, 'site.json'), 'utf8')), at };
  } catch {
    return undefined;
  }
}
