// Who is signed in, and which devices have been. A browser holds a cookie for each.
import { randomUUID } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { AppEnv } from '#server/platform.ts';
import { sql, type Statement } from '#server/store/database.ts';
import { keyOf, type SignIns } from './store.ts';
import { owner, type User } from './users.ts';

const cookies = { session: 'sign-in', device: 'sign-in-device' };
const sessionSeconds = 30 * 86_400;
/** As long as browsers keep a cookie. */
const deviceSeconds = 400 * 86_400;
/** Each has guesses of its own, so their number is bounded. */
const mostDevices = 20;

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

export interface Session {
  key: string;
  user: string;
  /** Such as "Safari on iPhone". */
  browser: string;
  since: number;
}

const isLive = ({ seal }: SignIns): Statement =>
  sql`(seal = ${seal()} AND since > ${Date.now() - sessionSeconds * 1000})`;

export const sessionToken = (context: Context): string => getCookie(context, cookies.session) ?? '';

/** Lets in a browser that has proved itself, by whatever means. */
export async function signIn(context: Context<AppEnv>, user: string): Promise<void> {
  const { site, signIns } = context.var.platform;
  const [session, device] = [randomUUID(), randomUUID()];
  await signIns.database.run(
    sql`DELETE FROM sessions WHERE key = ${keyOf(sessionToken(context))} OR NOT ${isLive(signIns)}`,
    // A partner may have been removed while their passkey or link was being checked.
    sql`INSERT INTO sessions
        SELECT ${keyOf(session)}, ${user}, ${signIns.seal()}, ${browserOf(context)}, ${Date.now()}
        WHERE NOT EXISTS (SELECT 1 FROM users WHERE id = ${user} AND is_removed)`,
    sql`DELETE FROM devices WHERE key = ${keyOf(getCookie(context, cookies.device))}`,
    sql`INSERT INTO devices VALUES (${keyOf(device)})`,
    sql`DELETE FROM devices
        WHERE rowid NOT IN (SELECT rowid FROM devices ORDER BY rowid DESC LIMIT ${mostDevices})`,
  );
  const options = {
    path: site().base,
    httpOnly: true,
    // Strict would ask for a sign-in again after every link in an email.
    sameSite: 'Lax',
    // Behind a proxy, only the page's origin shows that the browser is on HTTPS.
    secure: (context.req.header('Origin') ?? context.req.url).startsWith('https:'),
  } as const;
  setCookie(context, cookies.session, session, { ...options, maxAge: sessionSeconds });
  setCookie(context, cookies.device, device, { ...options, maxAge: deviceSeconds });
}

export async function signOut(context: Context<AppEnv>): Promise<void> {
  const { site, signIns } = context.var.platform;
  await endSession(signIns, keyOf(sessionToken(context)));
  deleteCookie(context, cookies.session, { path: site().base });
}

export async function signedInUser(context: Context<AppEnv>): Promise<User | undefined> {
  const { signIns } = context.var.platform;
  const [row] = await signIns.database.run<{ id: string; name: string }>(
    sql`SELECT user AS id, coalesce(name, ${owner.name}) AS name
        FROM sessions LEFT JOIN users ON users.id = user
        WHERE key = ${keyOf(sessionToken(context))} AND ${isLive(signIns)}`,
  );
  return row && { ...row, isOwner: row.id === owner.id };
}

export const listSessions = (store: SignIns): Promise<Session[]> =>
  store.database.run(
    sql`SELECT key, user, browser, since FROM sessions WHERE ${isLive(store)} ORDER BY since DESC`,
  );

export const endSession = ({ database }: SignIns, key: string): Promise<unknown> =>
  database.run(sql`DELETE FROM sessions WHERE key = ${key}`);

/** The key of a device that has signed in before. Its cookie opens nothing. */
export async function knownDevice(context: Context<AppEnv>): Promise<string | undefined> {
  const [device] = await context.var.platform.signIns.database.run<{ key: string }>(
    sql`SELECT key FROM devices WHERE key = ${keyOf(getCookie(context, cookies.device))}`,
  );
  return device?.key;
}
