// Who is signed in, and which devices have been. They are kept in a database apart from the leads,
// so that no backup of those holds a sign-in, and no restore revives one.
import { createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import { sql, type Database } from '#server/store/database.ts';
import { migrate } from '#server/store/migrations.ts';

export const sessionSeconds = 30 * 86_400;
/** As long as browsers keep a cookie. */
export const deviceSeconds = 400 * 86_400;
/** Each has guesses of its own, so their number is bounded. */
const mostDevices = 20;

/** Each entry is one version of the database. Add to the end, and never edit one that has shipped. */
const migrations = [
  [
    sql`CREATE TABLE sessions (key TEXT PRIMARY KEY, seal TEXT NOT NULL, until INTEGER NOT NULL)`,
    sql`CREATE TABLE devices (key TEXT PRIMARY KEY)`,
  ],
];

const digest = (key: string, text: string): Buffer =>
  createHmac('sha256', key).update(text.normalize()).digest();

/** Tokens are stored hashed, so that reading the database opens nothing. */
const keyOf = (token = ''): string => digest('token', token).toString('hex');

export const isPassword = (typed: string, password: string): boolean =>
  timingSafeEqual(digest('password', typed.trim()), digest('password', password));

export interface SignIns {
  database: Database;
  /** Changes with the password, and with anything else that must end every session. */
  seal: () => string;
}

export const sealOf = (password = '', place = ''): string =>
  digest(password, `seal ${place}`).toString('hex');

/** Deletes the sessions of another seal, so that going back to an old password revives none. */
export async function prepareSignIns({ database, seal }: SignIns): Promise<void> {
  await migrate(database, migrations);
  await database.run(sql`DELETE FROM sessions WHERE seal != ${seal()} OR until <= ${Date.now()}`);
}

/** Gives the token for a cookie. The caller has checked who is asking. */
export async function startSession({ database, seal }: SignIns): Promise<string> {
  const token = randomUUID();
  const now = Date.now();
  await database.run(
    sql`DELETE FROM sessions WHERE until <= ${now}`,
    sql`INSERT INTO sessions VALUES (${keyOf(token)}, ${seal()}, ${now + sessionSeconds * 1000})`,
  );
  return token;
}

export async function isSignedIn({ database, seal }: SignIns, token?: string): Promise<boolean> {
  if (!token) return false;
  const found = await database.run(
    sql`SELECT 1 FROM sessions
        WHERE key = ${keyOf(token)} AND seal = ${seal()} AND until > ${Date.now()}`,
  );
  return found.length > 0;
}

export const endSession = ({ database }: SignIns, token?: string): Promise<unknown> =>
  database.run(sql`DELETE FROM sessions WHERE key = ${keyOf(token)}`);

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
