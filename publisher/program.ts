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
  /** Its scripts other than the entry, each after its imports. */
  scripts: string[];
  /** Every class that these and the entry can give an element. */
  classes: string[];
}

/** Written to lib/manifest.json. A file is named by its path in the site. */
export interface Manifest {
  entry: string;
  /** The whole stylesheet, from which each document takes its own rules. */
  css: string;
  /** For a page that has no code of its own. */
  shell: PageBundle;
  /** By the page's folder. */
  pages: Record<string, PageBundle>;
  /** The rules that not every document has, which the app fetches with any further code. */
  laterStyles: string;
  /** The heading face, and a lighter cut of it for English. */
  font: string;
  englishFont: string;
  icons: string;
  /** The two scripts that every document carries inline. */
  earlyScript: string;
  gesturesScript: string;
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
