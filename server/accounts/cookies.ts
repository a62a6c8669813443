// A session as the browser holds it.
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Platform } from '#server/platform.ts';
import * as sessions from './sessions.ts';
import { keyOf } from './store.ts';

const names = { session: 'sign-in', device: 'sign-in-device' };

export const sessionCookie = (context: Context): string | undefined =>
  getCookie(context, names.session);

export const deviceCookie = (context: Context): string | undefined =>
  getCookie(context, names.device);

// In order, since each claims to be those after it too.
const browsers = {
  Edg: 'Edge',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  CriOS: 'Chrome',
  Chrome: 'Chrome',
  Safari: 'Safari',
};
const systems = ['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux'];

/** Enough for people to tell their own devices apart. */
export function browserOf(context: Context): string {
  const agent = context.req.header('User-Agent') ?? '';
  const [, browser = 'A browser'] =
    Object.entries(browsers).find(([mark]) => agent.includes(mark)) ?? [];
  const system = systems.find((name) => agent.includes(name));
  return system ? `${browser} on ${system}` : browser;
}

/** Lets in a browser that has proved itself, by whatever means. */
export async function signIn(context: Context, platform: Platform, user: string): Promise<void> {
  const { site, signIns } = platform;
  const options = {
    path: site().base,
    httpOnly: true,
    // Strict would ask for a sign-in again after every link in an email.
    sameSite: 'Lax',
    // Behind a proxy, only the page's origin shows that the browser is on HTTPS.
    secure: (context.req.header('Origin') ?? context.req.url).startsWith('https:'),
  } as const;
  await sessions.endSession(signIns, keyOf(sessionCookie(context)));
  const session = await sessions.startSession(signIns, user, browserOf(context));
  const device = await sessions.rememberDevice(signIns, deviceCookie(context));
  setCookie(context, names.session, session, { ...options, maxAge: sessions.sessionSeconds });
  setCookie(context, names.device, device, { ...options, maxAge: sessions.deviceSeconds });
}

export async function signOut(context: Context, { site, signIns }: Platform): Promise<void> {
  await sessions.endSession(signIns, keyOf(sessionCookie(context)));
  deleteCookie(context, names.session, { path: site().base });
}
