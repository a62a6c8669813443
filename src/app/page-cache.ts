import { href } from '#domain/paths.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { createPage, matchPath, type DataReader, type Match, type Page } from './page.tsx';

/** A page's data is not on the device, and the site cannot be reached. */
export class UnreachableError extends Error {}

const timeLimit = 30_000;

const pages = new Map<string, Promise<Page>>();

export const matchAddress = ({ pathname }: { pathname: string }): Match =>
  matchPath(pathname.slice(import.meta.env.BASE_URL.length - 1) || '/');

async function readData(dataPath: string): Promise<unknown> {
  // A prerendered page carries its own data, which compresses to little beside its text.
  const embedded = document.getElementById(dataPath)?.textContent;
  if (embedded) return JSON.parse(embedded);

  const response = await fetch(href(dataPath)).catch(() => Promise.reject(new UnreachableError()));
  if (response.status >= 500 || response.status === 429)
    throw new Error(`Status ${response.status}`);
  // Some hosts answer a missing file with a page and 200.
  const exists = response.ok && response.headers.get('Content-Type')?.includes('json');
  return exists ? response.json() : undefined;
}

export function forgetPage(path: string): void {
  pages.delete(path);
}

/** Loads a page's code and data once. Neither a failure nor a missing post is kept. */
export function loadPage(match: Match): Promise<Page> {
  const forget = (): void => forgetPage(match.path);
  const read: DataReader = async (dataPath) => (await readData(dataPath)) ?? forget();
  const page = pages.get(match.path) ?? withTimeLimit(timeLimit, createPage(match, read));
  pages.set(match.path, page);
  page.catch(forget);
  return page;
}
