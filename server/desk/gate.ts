import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { AppEnv, Platform } from '#server/platform.ts';
import { isFromAnotherSite } from '#server/same-origin.ts';
import { networkOf } from '#server/throttle.ts';
import { link } from './pages/layout.ts';
import { problemPage, signInPage } from './pages/short-pages.ts';
import { deskPaths } from './paths.ts';
import { createSessions, sessionSeconds } from './sessions.ts';

const cookie = 'desk';
const guesses = { attempts: 5, seconds: 600 };

/** Where to go after signing in: the lead that an email linked to, and never off the desk. */
const returnPath = (path = ''): string =>
  path.startsWith(`${deskPaths.leads}/`) && /^[\w/-]+$/.test(path) ? path : deskPaths.list;

/** Signs the owner in and out. Whatever is mounted after it is reached only by the owner. */
export function gate({ site, database, throttle }: Platform, password: string): Hono<AppEnv> {
  const sessions = createSessions(database, password);
  const routes = new Hono<AppEnv>();
  const everyPage = `${deskPaths.list}/*`;

  routes.post(everyPage, bodyLimit({ maxSize: 4000 }), async (context, next) => {
    if (!isFromAnotherSite(context.req, site())) return next();
    const reason = 'That request came from another site’s page, so nothing was changed.';
    return context.html(problemPage(site(), 'Refused', reason), 403);
  });

  routes.post(deskPaths.signIn, async (context) => {
    const next = returnPath(context.req.query('next'));
    // Counted before the check, so that guesses made all at once are limited too.
    const key = `sign-in ${networkOf(context.env.address)}`;
    const wait = await throttle.count(key, guesses);
    if (wait) {
      const error = `Too many tries. Try again in ${Math.ceil(wait / 60)} min.`;
      return context.html(signInPage(site(), next, error), 429, { 'Retry-After': String(wait) });
    }

    const { password: typed } = await context.req.parseBody();
    const token = await sessions.start(typeof typed === 'string' ? typed : '');
    if (!token) return context.html(signInPage(site(), next, 'That is not the password.'), 401);

    await throttle.reset(key);
    setCookie(context, cookie, token, {
      path: link(site(), deskPaths.list),
      maxAge: sessionSeconds,
      httpOnly: true,
      // Strict would ask for the password again after every link in an email.
      sameSite: 'Lax',
      // Behind a proxy, only the page's origin shows that the browser is on HTTPS.
      secure: (context.req.header('Origin') ?? context.req.url).startsWith('https:'),
    });
    return context.redirect(link(site(), next), 303);
  });

  routes.use(everyPage, async (context, next) => {
    if (await sessions.isOpen(getCookie(context, cookie))) return next();
    const { path, method } = context.req;
    // A redirect cannot repeat a post, so the owner returns to the page that it was made on.
    const page = method === 'POST' ? path.replace(/\/\w+$/, '') : path;
    return context.html(signInPage(site(), returnPath(page)), path === deskPaths.list ? 200 : 401);
  });

  routes.get(deskPaths.signIn, (context) => context.redirect(link(site(), deskPaths.list)));

  routes.post(deskPaths.signOut, async (context) => {
    await sessions.end(deleteCookie(context, cookie, { path: link(site(), deskPaths.list) }));
    return context.redirect(link(site(), deskPaths.list), 303);
  });

  return routes;
}
