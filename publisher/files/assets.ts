import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { hashOf } from '../cache.ts';

/** Contents by their path in dist, without a leading slash. */
export type Files = Map<string, string | Uint8Array>;

/** Adds a file under assets/, with its hash in its name, and gives its address. */
export type AddAsset = (name: string, extension: string, data: string | Uint8Array) => string;

export const assetAdder =
  (files: Files, base: string): AddAsset =>
  (name, extension, data) => {
    const path = `assets/${name}-${hashOf(data).slice(0, 8)}.${extension}`;
    files.set(path, data);
    return base + path;
  };

export const readPackageFile = (path: string): Promise<Buffer> =>
  readFile(createRequire(import.meta.url).resolve(path));
