// What wrangler is told: our wrangler.jsonc, with the owner's changes and the account's databases.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import JSON5 from 'json5';
import { OwnerError } from '#domain/owner-error.ts';
import { allFiles, root } from '#publisher/places.ts';
import type { BuildSettings } from '#publisher/settings.ts';

interface Binding {
  database_name?: string;
  database_id?: string;
  jurisdiction?: string;
}

export interface Config {
  name: string;
  main: string;
  assets: object;
  d1_databases: Binding[];
  [option: string]: unknown;
}

/** As `wrangler d1 list` gives it. */
export interface Database {
  uuid: string;
  name: string;
  jurisdiction?: string | null;
}

function readConfig(folder: string): Config {
  const file = join(folder, 'wrangler.jsonc');
  try {
    return JSON5.parse(existsSync(file) ? readFileSync(file, 'utf8') : '{}');
  } catch (error) {
    throw new OwnerError(`${file} cannot be read. ${(error as Error).message}`);
  }
}

/** A wrangler.jsonc in the owner's folder can name another Worker, account or database. */
export function configFor(folder: string, { siteUrl, outDir }: BuildSettings): Config {
  const stock = readConfig(root);
  return {
    ...stock,
    ...readConfig(folder),
    main: join(root, stock.main),
    minify: false,
    assets: { ...stock.assets, directory: outDir },
    preview_urls: false,
    workers_dev: new URL(siteUrl).hostname.endsWith('.workers.dev'),
  };
}

/** A database that exists stays where it is. Wrangler creates any other, in the EU. */
export function bind(binding: Binding, existing: Database[]): Binding {
  const found = existing.find(({ uuid, name }) =>
    binding.database_id ? uuid === binding.database_id : name === binding.database_name,
  );
  if (!found) return { jurisdiction: 'eu', ...binding };
  return { ...binding, database_id: found.uuid, jurisdiction: found.jurisdiction ?? undefined };
}

/** Cloudflare compresses for itself, and would count our copies against its limit on files. */
export function assetsIgnore(outDir: string): string {
  const files = new Set(allFiles(outDir));
  const isCopy = (path: string): boolean =>
    ['', '.br', '.gz'].every((suffix) => files.has(path.slice(0, -3) + suffix));
  const downloads = [...files].filter((path) => /\.(br|gz)$/.test(path) && !isCopy(path));
  const exceptions = downloads.map((path) => `!/${path.replace(/[[\]*?\\]/g, '\\$&')}`);
  return ['*.br', '*.gz', ...exceptions, ''].join('\n');
}
