// The addresses behind the gate, from the site's root.
import { getPathNoStrict } from 'hono/utils/url';
import { editorPaths } from '#domain/editor-api.ts';
import type { SiteFile } from '#domain/site-file.ts';

const desk = '/desk';

export const deskPaths = {
  list: desk,
  csv: `${desk}/leads.csv`,
  sources: `${desk}/sources`,
  events: `${desk}/events`,
  leads: `${desk}/leads`,
  lead: (id: string): string => `${desk}/leads/${encodeURIComponent(id)}`,
};

const signIn = `${editorPaths.app}/sign-in`;
const account = `${editorPaths.app}/account`;

/** Those of the password are under the desk, which the Worker has too. */
export const accountPaths = {
  password: `${desk}/sign-in`,
  signOut: `${desk}/sign-out`,
  /** Where a one-time link leads. Its token follows the `#`, so it is in no request and no log. */
  link: signIn,
  passkey: `${signIn}/passkey`,
  script: `${signIn}/script.js`,
  account,
  welcome: `${account}/welcome`,
  backup: `${account}/backup`,
};

export const isUnder = (folder: string, path: string): boolean =>
  `${path}/`.startsWith(`${folder}/`);

/** Where to go after signing in: the page that was asked for, and never off the desk or the editor. */
export const returnPath = (path = ''): string =>
  /^\/(desk|admin)(\/[\w-][\w.-]*)*(\?[!-~]*)?$/.test(path) && !/\.(csv|zip)(\?|$)/.test(path)
    ? path
    : deskPaths.list;

/** Nothing for a request that lies outside the site's sub-path. */
export function pathInSite(request: Request, { base }: SiteFile): string {
  const path = getPathNoStrict(request);
  return path.startsWith(base) ? path.slice(base.length - 1) : '';
}
