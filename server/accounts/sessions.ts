// Who is signed in, and which devices have been.
import { randomUUID } from 'node:crypto';
import { sql, type Statement } from '#server/store/database.ts';
import { keyOf, type SignIns } from './store.ts';
import { owner, type User } from './users.ts';

export const sessionSeconds = 30 * 86_400;
/** As long as browsers keep a cookie. */
export const deviceSeconds = 400 * 86_400;
/** Each has guesses of its own, so their number is bounded. */
const mostDevices = 20;

export interface Session {
  key: string;
  user: string;
  /** Such as "Safari on iPhone". */
  browser: string;
  since: number;
}

const isLive = ({ seal }: SignIns): Statement =>
  sql`(seal = ${seal()} AND since > ${Date.now() - sessionSeconds * 1000})`;

/** Gives the token for a cookie. The caller has checked who is asking. */
export async function startSession(store: SignIns, user: string, browser: string): Promise<string> {
  const token = randomUUID();
  await store.database.run(
    sql`DELETE FROM sessions WHERE NOT ${isLive(store)}`,
    // A partner may have been removed while their passkey or link was being checked.
    sql`INSERT INTO sessions SELECT ${keyOf(token)}, ${user}, ${store.seal()}, ${browser}, ${Date.now()}
        WHERE NOT EXISTS (SELECT 1 FROM users WHERE id = ${user} AND is_removed)`,
  );
  return token;
}

export async function userOfSession(store: SignIns, token?: string): Promise<User | undefined> {
  if (!token) return undefined;
  const [row] = await store.database.run<{ id: string; name: string }>(
    sql`SELECT user AS id, coalesce(name, ${owner.name}) AS name
        FROM sessions LEFT JOIN users ON users.id = user
        WHERE key = ${keyOf(token)} AND ${isLive(store)}`,
  );
  return row && { ...row, isOwner: row.id === owner.id };
}

export const listSessions = (store: SignIns): Promise<Session[]> =>
  store.database.run(
    sql`SELECT key, user, browser, since FROM sessions WHERE ${isLive(store)} ORDER BY since DESC`,
  );

export const endSession = ({ database }: SignIns, key: string): Promise<unknown> =>
  database.run(sql`DELETE FROM sessions WHERE key = ${key}`);

/** Gives the token that marks a device, in place of any that it had. It opens nothing. */
export async function rememberDevice({ database }: SignIns, former?: string): Promise<string> {
  const token = randomUUID();
  await database.run(
    sql`DELETE FROM devices WHERE key = ${keyOf(former)}`,
    sql`INSERT INTO devices VALUES (${keyOf(token)})`,
    sql`DELETE FROM devices
        WHERE rowid NOT IN (SELECT rowid FROM devices ORDER BY rowid DESC LIMIT ${mostDevices})`,
  );
  return token;
}

/** The key of a device that has signed in before. */
export async function knownDevice(
  { database }: SignIns,
  token?: string,
): Promise<string | undefined> {
  if (!token) return undefined;
  const [device] = await database.run<{ key: string }>(
    sql`SELECT key FROM devices WHERE key = ${keyOf(token)}`,
  );
  return device?.key;
}
