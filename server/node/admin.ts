// All that lies behind the gate on Node. No visitor needs it, so it is loaded late.
import type { Hono } from 'hono';
import { accountRoutes } from '#server/accounts/account-routes.ts';
import { Passkeys } from '#server/accounts/passkeys.ts';
import { signInRoutes } from '#server/accounts/sign-in-routes.ts';
import { createApp } from '#server/app.ts';
import type { AppEnv, Platform } from '#server/platform.ts';

export function createAdmin(
  platform: Platform,
  dataDir: string,
  editor?: Hono<AppEnv>,
): Hono<AppEnv> {
  const passkeys = new Passkeys(platform.signIns.database);
  return createApp(platform, {
    open: [signInRoutes(platform, passkeys)],
    closed: [accountRoutes(platform, passkeys, dataDir), ...(editor ? [editor] : [])],
  });
}
