// The one way into /desk and /admin. The public pages share their origin and may run a third
// party's script, whose requests carry the cookie too. So the cookie alone opens only what no script
// can read: a page in a tab of its own. All else needs the token that those pages hold.
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { timingSafeEqual } from 'hono/utils/buffer';
import { editorPaths } from '#domain/editor-api.ts';
import { currentSite } from '#server/desk/current.ts';
import { problemPage } from '#server/desk/pages/layout.ts';
import { deskPaths, isUnder } from '#server/paths.ts';
import type { AppEnv } from '#server/platform.ts';
import { isFromAnotherSite } from '#server/requests.ts';
import { signInPage, unsafePage } from './pages/sign-in.ts';
import { sessionToken, signedInUser } from './sessions.ts';
import { digest } from './store.ts';

const isCall = ({ req }: Context): boolean => isUnder(editorPaths.api, req.path);
const isRead = ({ req }: Context): boolean => ['GET', 'HEAD'].includes(req.method);

const formLimit = bodyLimit({ maxSize: 64_000 });

/**
 * Such a browser is never signed in, since the gate could not tell its tabs from a script's
 * requests. A script may change the User-Agent, but then has no sign-in to use.
 */
const hidesDestination = ({ req }: Context): boolean =>
  !req.header('Sec-Fetch-Dest') && !!req.header('User-Agent')?.startsWith('Mozilla/');

/** Comes before everything, the ways of signing in too. */
export const ownPagesOnly: MiddlewareHandler = async (context, next) => {
  if (hidesDestination(context)) return context.html(unsafePage(), 403);
  if (isRead(context)) return next();
  if (isFromAnotherSite(context.req, currentSite())) {
    const reason = 'That request came from another site’s page, so nothing was changed.';
    return context.html(problemPage('Refused', reason), 403);
  }
  return isCall(context) ? next() : formLimit(context, next);
};

function needsToken(context: Context): boolean {
  const { path } = context.req;
  if (!isRead(context) || isCall(context)) return true;
  // The editor's code is no secret, and a preview has an unguessable key in its address.
  if (isUnder(editorPaths.assets, path) || isUnder(editorPaths.preview, path)) return false;
  // No script can set this header. A program that is no browser leaves it out.
  const destination = context.req.header('Sec-Fetch-Dest') ?? 'document';
  return destination !== 'document' || /\.(csv|zip)$/.test(path);
}

async function holdsToken(context: Context, token: string): Promise<boolean> {
  const { req } = context;
  const given =
    req.header('X-Token') ??
    req.query('token') ??
    (!isCall(context) && (await req.parseBody()).token);
  return typeof given === 'string' && timingSafeEqual(given, token);
}

async function askToSignIn(context: Context): Promise<Response> {
  const { path, url } = context.req;
  // A redirect cannot repeat a post, so the user returns to the page that it was made on.
  const next = isRead(context) ? path + new URL(url).search : path.replace(/(?<=.)\/[\w-]+$/, '');
  const isFrontDoor = isRead(context) && [deskPaths.list, editorPaths.app].includes(path);
  const { note } = isRead(context) ? { note: undefined } : await context.req.parseBody();
  const unsaved = typeof note === 'string' ? note : undefined;
  return context.html(await signInPage(next, { unsaved }), isFrontDoor ? 200 : 401);
}

/** Whatever is mounted after it is reached only by someone who is signed in. */
export const gate: MiddlewareHandler<AppEnv> = async (context, next) => {
  const user = await signedInUser(context);
  const token = digest('page', sessionToken(context));
  if (user && (!needsToken(context) || (await holdsToken(context, token)))) {
    context.set('user', user);
    context.set('token', token);
    return next();
  }
  if (isCall(context)) return context.json({ message: 'Your sign-in has ended.' }, 401);
  if (!user) return askToSignIn(context);
  const reason =
    'That page is from an earlier sign-in, so nothing was done. Go back and reload it.';
  return context.html(problemPage('Refused', reason), 403);
};

export const ownerOnly: MiddlewareHandler<AppEnv> = async (context, next) => {
  if (context.var.user.isOwner) return next();
  const message = 'Only the owner can do that.';
  return isCall(context) ? context.json({ message }, 403) : context.text(message, 403);
};
