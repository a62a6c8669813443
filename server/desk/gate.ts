import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { AppEnv, Platform } from '#server/platform.ts';
import { isFromAnotherSite } from '#server/same-origin.ts';
import { networkOf } from '#server/throttle.ts';
import { link } from './pages/layout.ts';
import { problemPage, signInPage } from './pages/short-pages.ts';
import { deskPaths } from './paths.ts';
import * as sessions from './sessions.ts';

const cookies = { session: 'desk', device: 'desk-device' };
const guessSeconds = 600;

/**
 * What a guess counts against, in order. An address can be shared or forged, so all strangers also
 * have one limit together. A known device is outside it, so that they cannot keep the owner out.
 */
const guessLimits = (device?: string, address?: string): { key: string; attempts: number }[] =>
  device
    ? [{ key: `sign-in ${device}`, attempts: 5 }]
    : [
        ...(address ? [{ key: `sign-in ${networkOf(address)}`, attempts: 5 }] : []),
        { key: 'sign-in', attempts: 30 },
      ];

/** Where to go after signing in: the lead that an email linked to, and never off the desk. */
const returnPath = (path = ''): string =>
  path.startsWith(`${deskPaths.leads}/`) && /^[\w/-]+$/.test(path) ? path : deskPaths.list;

/** Signs the owner in and out. Whatever is mounted after it is reached only by the owner. */
export function gate({ site, signIns, throttle }: Platform, password: string): Hono<AppEnv> {
  const routes = new Hono<AppEnv>();
  const everyPage = `${deskPaths.list}/*`;

  /** Lets in a browser that has proved itself, by whatever means. */
  async function admit(context: Context<AppEnv>): Promise<void> {
    const options = {
      path: link(site(), deskPaths.list),
      httpOnly: true,
      // Strict would ask for the password again after every link in an email.
      sameSite: 'Lax',
      // Behind a proxy, only the page's origin shows that the browser is on HTTPS.
      secure: (context.req.header('Origin') ?? context.req.url).startsWith('https:'),
    } as const;
    await sessions.endSession(signIns, getCookie(context, cookies.session));
    const session = await sessions.startSession(signIns);
    const device = await sessions.rememberDevice(signIns, getCookie(context, cookies.device));
    setCookie(context, cookies.session, session, { ...options, maxAge: sessions.sessionSeconds });
    setCookie(context, cookies.device, device, { ...options, maxAge: sessions.deviceSeconds });
  }

  routes.post(everyPage, bodyLimit({ maxSize: 4000 }), async (context, next) => {
    if (!isFromAnotherSite(context.req, site())) return next();
    const reason = 'That request came from another site’s page, so nothing was changed.';
    return context.html(problemPage(site(), 'Refused', reason), 403);
  });

  routes.post(deskPaths.signIn, async (context) => {
    const next = returnPath(context.req.query('next'));
    const device = await sessions.knownDevice(signIns, getCookie(context, cookies.device));
    const limits = guessLimits(device, context.env.address);
    // Counted before the check, so that guesses made all at once are limited too.
    for (const { key, attempts } of limits) {
      const wait = await throttle.count(key, { attempts, seconds: guessSeconds });
      if (!wait) continue;
      const otherWay = device ? '' : ', or use a device that has signed in before';
      const error = `Too many tries. Try again in ${Math.ceil(wait / 60)} min${otherWay}.`;
      return context.html(signInPage(site(), next, error), 429, { 'Retry-After': String(wait) });
    }

    const { password: typed } = await context.req.parseBody();
    if (typeof typed !== 'string' || !sessions.isPassword(typed, password)) {
      return context.html(signInPage(site(), next, 'That is not the password.'), 401);
    }
    await Promise.all(limits.map(({ key }) => throttle.refund(key)));
    await admit(context);
    return context.redirect(link(site(), next), 303);
  });

  routes.use(everyPage, async (context, next) => {
    if (await sessions.isSignedIn(signIns, getCookie(context, cookies.session))) return next();
    const { path, method } = context.req;
    // A redirect cannot repeat a post, so the owner returns to the page that it was made on.
    const page = method === 'POST' ? path.replace(/\/\w+$/, '') : path;
    return context.html(signInPage(site(), returnPath(page)), path === deskPaths.list ? 200 : 401);
  });

  routes.get(deskPaths.signIn, (context) => context.redirect(link(site(), deskPaths.list)));

  routes.post(deskPaths.signOut, async (context) => {
    const path = link(site(), deskPaths.list);
    await sessions.endSession(signIns, getCookie(context, cookies.session));
    deleteCookie(context, cookies.session, { path });
    return context.redirect(path, 303);
  });

  return routes;
}
