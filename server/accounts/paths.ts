import { editorPaths } from '#domain/editor-api.ts';
import { deskPaths } from '#server/desk/paths.ts';

const signIn = `${editorPaths.app}/sign-in`;
const account = `${editorPaths.app}/account`;

/** From the site's root. Those of the password are under the desk, which the Worker has too. */
export const accountPaths = {
  password: `${deskPaths.list}/sign-in`,
  signOut: `${deskPaths.list}/sign-out`,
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
