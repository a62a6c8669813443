import * as paths from './fixed-paths.ts';

export { paths };

export const articlePath = (slug: string): string => `${paths.insights}/${slug}`;

export const eventPath = (slug: string): string => `${paths.events}/${slug}`;

/** One spelling for the addresses that a host answers from one file: /A, /a/, /a.html, /a/index.html. */
export const standardPath = (path: string): string =>
  path.toLowerCase().replace(/(\/index)?(\.html)?\/*$/, '') || '/';

/** The standard path for one that an owner wrote, escaped as a browser would escape it. */
export const pageOf = (path: string): string =>
  standardPath(new URL(`https://site/${path.slice(1).normalize()}`).pathname);

/** Where a page's data is, for a route change. */
export const dataPath = (path: string): string => `/data${path === '/' ? '/index' : path}.json`;

/** Holds what only the engine worker needs. */
export const engineFolder = 'assets/engine/';
