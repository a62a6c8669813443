// Reads a built site, for the budgets, the benchmarks and the tests.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceWorkerData } from '#domain/site.ts';
import { allFiles } from '#publisher/places.ts';

/** Without the compressed copies. */
export const listFiles = (outDir: string): string[] =>
  allFiles(outDir).filter((path) => !/\.(br|gz)$/.test(path));

/** What the service worker installs for one language, read from its own list. */
export function installedFiles(outDir: string, prefix = ''): string[] {
  const [, json = ''] = /^const SITE=(.*);/.exec(readFileSync(join(outDir, 'sw.js'), 'utf8')) ?? [];
  return (JSON.parse(json) as ServiceWorkerData).files
    .filter((file) => ['core', 'extra'].includes(file.tier) && (file.prefix ?? prefix) === prefix)
    .map(({ url }) => url);
}
