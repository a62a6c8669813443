// Who may sign in, and who has. It is a database apart from the leads, so that no backup of those
// holds a sign-in, and no restore revives one.
import { createHmac } from 'node:crypto';
import { sql, type Database } from '#server/store/database.ts';
import { migrate } from '#server/store/migrations.ts';

export interface SignIns {
  database: Database;
  /** Changes with the password, and with anything else that must end every session. */
  seal: () => string;
  /** False on the Worker, which has its one password and no editor. */
  hasAccounts: boolean;
  /** Whether anyone could sign in, where there are more ways than the password. */
  isInUse?: () => Promise<boolean>;
}

/** Each entry is one version of the database. Add to the end, and never edit one that has shipped. */
const migrations = [
  [
    sql`CREATE TABLE users (id TEXT PRIMARY KEY, name TEXT NOT NULL, is_removed INTEGER DEFAULT 0)`,
    sql`CREATE TABLE sessions (
          key TEXT PRIMARY KEY, user TEXT NOT NULL, seal TEXT NOT NULL, browser TEXT NOT NULL,
          since INTEGER NOT NULL
        )`,
    sql`CREATE TABLE devices (key TEXT PRIMARY KEY)`,
    sql`CREATE TABLE links (user TEXT PRIMARY KEY, key TEXT NOT NULL, until INTEGER NOT NULL)`,
    sql`CREATE TABLE passkeys (
          id TEXT PRIMARY KEY, user TEXT NOT NULL, host TEXT NOT NULL, public_key TEXT NOT NULL,
          counter INTEGER NOT NULL, browser TEXT NOT NULL, since INTEGER NOT NULL
        )`,
  ],
];

export const migrateSignIns = (database: Database): Promise<void> => migrate(database, migrations);

/** Deletes the sessions of another seal, so that going back to an old password revives none. */
export async function prepareSignIns({ database, seal }: SignIns): Promise<void> {
  await migrateSignIns(database);
  await database.run(sql`DELETE FROM sessions WHERE seal != ${seal()}`);
}

export const digest = (key: string, text: string): string =>
  createHmac('sha256', key).update(text.normalize()).digest('hex');

/** Tokens are stored hashed, so that reading the database opens nothing. */
export const keyOf = (token = ''): string => digest('token', token);

export const sealOf = (password = '', place = ''): string => digest(password, `seal ${place}`);
