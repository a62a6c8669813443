import { Hono } from 'hono';
import { getPathNoStrict } from 'hono/utils/url';
import { paths } from '#domain/paths.ts';
import { deskPaths } from './desk/paths.ts';
import { deskRoutes } from './desk/routes.ts';
import { inboxRoutes } from './inbox/routes.ts';
import type { AppEnv, Platform } from './platform.ts';
import { privateHeaders } from '#domain/policy.ts';

export const isDeskPath = (path: string): boolean => `${path}/`.startsWith(`${deskPaths.list}/`);

/** Whether the app answers at a path from the site's root. The built files have all the others. */
export const isAppPath = (path: string, { settings }: Platform): boolean =>
  path === paths.inbox || (!!settings.deskPassword && isDeskPath(path));

/** The inbox and the desk. */
export function createApp(platform: Platform): Hono<AppEnv> {
  const app = new Hono<AppEnv>({
    // Routes are from the site's root. What lies outside its sub-path matches none.
    getPath(request) {
      const { base } = platform.site();
      const path = getPathNoStrict(request);
      return path.startsWith(base) ? path.slice(base.length - 1) : '/';
    },
  });
  const { deskPassword } = platform.settings;

  app.use((context, next) => {
    for (const [name, value] of Object.entries(privateHeaders)) context.header(name, value);
    return next();
  });
  app.route(paths.inbox, inboxRoutes(platform));
  if (deskPassword) app.route('/', deskRoutes(platform, deskPassword));
  return app;
}
