// What the compiler made. It holds no word or setting, so every site is published with the same.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { DocumentData } from '#domain/site.ts';
import type { renderSections } from '#sections/render.tsx';
import { root } from './places.ts';
import { readFolder, type SourceFile } from './snapshot.ts';

/** What a page's document needs in order to hydrate. */
export interface PageBundle {
  /** Names the `sheets` of its scripts. */
  sheets: string[];
  /** Its scripts, other than the entry. */
  preloads: string[];
}

/** Written to lib/manifest.json. A file is named by its path in the site. */
export interface Manifest {
  entry: string;
  entryCss: string;
  /** Every other style file's CSS, in order, by what the names of its classes start with. */
  sheets: Record<string, string>;
  /** By the page's folder. */
  pages: Record<string, PageBundle>;
  /** The styles of all but the entry, which the app fetches with any further code. */
  laterStyles: string;
  /** The heading face, and a lighter cut of it for English. */
  font: string;
  englishFont: string;
  icons: string;
  /** The script that every document carries inline. */
  earlyScript: string;
  /** For tables, code and the other blocks that few texts have. */
  richCss: string;
  deskCss: string;
  /** Its code, which expects a constant `SITE` before it. */
  serviceWorker: string;
}

export interface Program extends Manifest {
  /** The scripts, styles and fonts, which go into every site as they are. */
  files: Map<string, SourceFile>;
  render: (data: DocumentData) => Promise<string>;
  renderSections: typeof renderSections;
}

export const programDir = join(root, 'lib');

export async function loadProgram(): Promise<Program> {
  const manifest: Manifest = JSON.parse(readFileSync(join(programDir, 'manifest.json'), 'utf8'));
  const renderer = pathToFileURL(join(programDir, 'renderer.js')).href;
  const renderers = await import(/* @vite-ignore */ renderer);
  return { ...manifest, ...renderers, files: readFolder(join(programDir, 'static')) };
}
