// Reads a built site's files, for tests that need neither a browser nor a server.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, type HTMLElement } from 'node-html-parser';
import { build, type Variant } from './builds.ts';

export const builtFile = async (path: string, variant?: Variant) =>
  readFile(join(await build(variant), path));

/** The document at a page's path from the site's root. */
export const builtPage = async (path: string, variant?: Variant) =>
  parse(String(await builtFile(`${path === '/' ? '/index' : path}.html`, variant)));

export const textsIn = (part: HTMLElement, selector: string) =>
  part.querySelectorAll(selector).map(({ text }) => text.trim());
