// The ways in that the built-in server adds to the password: a one-time link, and a passkey.
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { editorPaths } from '#domain/editor-api.ts';
import { root } from '#publisher/places.ts';
import { link } from '#server/desk/current.ts';
import { accountPaths, returnPath } from '#server/paths.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { linkPage, othersLinkPage, signInPage } from './pages/sign-in.ts';
import type { Passkeys } from './passkeys.ts';
import { signedInUser, signIn } from './sessions.ts';
import { holderOf, spendLink } from './users.ts';

/** The origin of the page that made a post. Behind a proxy, the request's own address is not it. */
export function originOf({ req }: Context): URL {
  const origin = req.header('Origin') ?? '';
  if (!URL.canParse(origin)) throw new HTTPException(400);
  return new URL(origin);
}

export async function fieldOf({ req }: Context, name: string): Promise<string> {
  const value = (await req.parseBody())[name];
  return typeof value === 'string' ? value : '';
}

export function signInRoutes({ signIns }: Platform, passkeys: Passkeys): Hono<AppEnv> {
  const routes = new Hono<AppEnv>();

  routes.get(accountPaths.script, serveStatic({ path: join(root, 'lib/sign-in.js') }));

  // Only the button spends a link, so a mail scanner that opens it does not.
  routes.get(accountPaths.link, (context) => context.html(linkPage()));

  routes.post(accountPaths.link, async (context) => {
    const token = await fieldOf(context, 'link');
    const [user, present] = [await holderOf(signIns, token), await signedInUser(context)];
    // An owner who tries an invitation would spend it, and lose their own sign-in.
    if (user && present && user.id !== present.id)
      return context.html(othersLinkPage(user, present), 409);
    if (!user || !(await spendLink(signIns, token, user))) {
      const other = 'That link was used before, has expired, or gave way to a newer one.';
      return context.html(await signInPage(editorPaths.app, { other }), 401);
    }
    await signIn(context, user.id);
    // A partner gets a second link only when their passkey no longer serves.
    const hasPasskey = user.isOwner && (await passkeys.list()).some((key) => key.user === user.id);
    return context.redirect(link(hasPasskey ? editorPaths.app : accountPaths.welcome), 303);
  });

  routes.post(`${accountPaths.passkey}/options`, async (context) =>
    context.json(await passkeys.optionsToUse(originOf(context))),
  );

  routes.post(accountPaths.passkey, async (context) => {
    const next = returnPath(context.req.query('next'));
    const user = await passkeys
      .use(originOf(context), await fieldOf(context, 'answer'))
      .catch((error: Error) => error);
    if (user instanceof Error) {
      const other = `That passkey does not sign you in. (${user.message})`;
      return context.html(await signInPage(next, { other }), 401);
    }
    await signIn(context, user);
    return context.redirect(link(next), 303);
  });

  return routes;
}
