import { Hono } from 'hono';
import { contextStorage } from 'hono/context-storage';
import { HTTPException } from 'hono/http-exception';
import { gate, ownPagesOnly } from './accounts/gate.ts';
import { signInByPassword } from './accounts/password.ts';
import { signOut } from './accounts/sessions.ts';
import { link } from './desk/current.ts';
import { problemPage } from './desk/pages/layout.ts';
import { deskRoutes } from './desk/routes.ts';
import { accountPaths, deskPaths, pathInSite } from './paths.ts';
import type { AppEnv, Platform } from './platform.ts';
import { keepPrivate } from './requests.ts';

/** What the built-in server has and the Worker lacks. */
interface MoreRoutes {
  /** Further ways to sign in. */
  open?: Hono<AppEnv>[];
  /** Behind the gate. */
  closed?: Hono<AppEnv>[];
}

/** The gate, with all that is behind it. */
export function createApp(
  platform: Platform,
  { open = [], closed = [] }: MoreRoutes = {},
): Hono<AppEnv> {
  const { site, settings } = platform;
  const app = new Hono<AppEnv>({ getPath: (request) => pathInSite(request, site()) });

  app.use(keepPrivate, contextStorage(), (context, next) => {
    context.set('platform', platform);
    return next();
  });
  app.use(ownPagesOnly);
  if (settings.deskPassword)
    app.post(accountPaths.password, signInByPassword(settings.deskPassword));
  for (const routes of open) app.route('/', routes);

  app.use(gate);
  app.get(accountPaths.password, (context) => context.redirect(link(deskPaths.list)));
  app.post(accountPaths.signOut, async (context) => {
    await signOut(context);
    return context.redirect(link(deskPaths.list), 303);
  });
  for (const routes of [deskRoutes(platform), ...closed]) app.route('/', routes);

  return app.onError((error, context) => {
    if (error instanceof HTTPException) {
      return context.text('That request cannot be taken', error.status);
    }
    console.error(`${context.req.path} could not be answered: ${String(error)}`);
    const advice = 'The data could not be read or written. Try again; the server’s log says why.';
    return context.html(problemPage('That did not work', advice), 503);
  });
}
