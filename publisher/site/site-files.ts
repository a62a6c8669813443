// Every generated file that is not a document, by its path in dist.
import { readFile } from 'node:fs/promises';
import { paths } from '#domain/paths.ts';
import { isOwnFile, publicDir } from '../places.ts';
import { attestationFiles } from './attestations.ts';
import { iconFiles } from '../files/app-icons.ts';
import type { Files } from '../files/assets.ts';
import { robots } from '../files/feeds.ts';
import { sharingFiles } from '../files/sharing.ts';
import type { SitePage } from './pages.ts';
import { buildSampleReport } from './sample-report.ts';
import { serverFiles } from './server-files.ts';
import type { Site } from './site.ts';

type Entries = Iterable<readonly [string, string | Uint8Array]>;

/** What the owner has put in public/ is never replaced. */
export const unlessOwn = (files: Entries): Files =>
  new Map(
    [...files]
      .map(([path, data]) => [path.replace(/^\//, ''), data] as const)
      .filter(([path]) => !isOwnFile(path)),
  );

const underPrefix = ({ prefix }: Site, files: Entries): Entries =>
  [...files].map(([path, data]) => [
    path.startsWith('assets/') ? path : `${prefix}/${path}`.slice(1),
    data,
  ]);

export async function languageFiles(site: Site, pages: SitePage[]): Promise<Files> {
  const report = isOwnFile(paths.sampleReport)
    ? await readFile(publicDir + paths.sampleReport)
    : await buildSampleReport(site.content);
  const files = new Map([...site.files, ...(await sharingFiles(site, pages))]);
  return unlessOwn(underPrefix(site, files.set(paths.sampleReport.slice(1), report)));
}

/** What all languages share. `font` is the heading face's path among the built files. */
export async function sharedFiles(site: Site, font: string): Promise<Files> {
  const { content, settings } = site;
  const files = unlessOwn([
    ...attestationFiles(content.attestations),
    ...(await iconFiles(content)),
    ['robots.txt', robots(settings)],
  ]);
  return new Map([...files, ...serverFiles(site, font)]);
}
