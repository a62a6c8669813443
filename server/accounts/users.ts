// The owner and the partners, and the links that sign one of them in once.
import { randomBytes, randomUUID } from 'node:crypto';
import { sql, type Database } from '#server/store/database.ts';
import { keyOf } from './store.ts';

export interface User {
  id: string;
  name: string;
  isOwner: boolean;
}

export interface ListedUser extends User {
  /** They cannot sign in, but their notes and drafts still bear their name. */
  isRemoved: boolean;
}

export interface Accounts {
  database: Database;
}

/** The owner has no row until they use a link, add a passkey or give their name. */
export const owner: User = { id: 'owner', name: 'Owner', isOwner: true };

export const longestName = 60;

/** The owner first, then the partners in the order of their inviting. */
export async function listUsers({ database }: Accounts): Promise<ListedUser[]> {
  const rows = await database.run<{ id: string; name: string; is_removed: number }>(
    sql`SELECT * FROM users ORDER BY id != ${owner.id}, rowid`,
  );
  const users = rows.map(({ id, name, is_removed }) => ({
    id,
    name,
    isOwner: id === owner.id,
    isRemoved: !!is_removed,
  }));
  return users[0]?.isOwner ? users : [{ ...owner, isRemoved: false }, ...users];
}

export const saveUser = ({ database }: Accounts, { id, name }: User): Promise<unknown> =>
  database.run(
    sql`INSERT INTO users (id, name) VALUES (${id}, ${name})
        ON CONFLICT DO UPDATE SET name = excluded.name`,
  );

/** A partner who is `known` keeps their leads and drafts, even if they were once removed. */
export async function addPartner(store: Accounts, name: string, known?: User): Promise<User> {
  const id = known?.id ?? randomUUID();
  await store.database.run(sql`REPLACE INTO users (id, name) VALUES (${id}, ${name})`);
  return { id, name, isOwner: false };
}

/** For a restore. Whoever is known here, by id or by name, stays as they are, but for an owner with no name yet. */
export const addUsers = (
  { database }: Accounts,
  users: Omit<ListedUser, 'isOwner'>[],
): Promise<unknown> =>
  database.run(
    sql`INSERT INTO users
        SELECT value ->> 'id', value ->> 'name', value ->> 'isRemoved' FROM json_each(${users})
        WHERE value ->> 'name' NOT IN (SELECT name FROM users UNION SELECT ${owner.name})
        ON CONFLICT DO UPDATE SET name = excluded.name
        WHERE id = ${owner.id} AND name = ${owner.name}`,
  );

export const removePartner = ({ database }: Accounts, id: string): Promise<unknown> =>
  database.run(
    sql`UPDATE users SET is_removed = 1 WHERE id = ${id}`,
    sql`DELETE FROM sessions WHERE user = ${id}`,
    sql`DELETE FROM passkeys WHERE user = ${id}`,
    sql`DELETE FROM links WHERE user = ${id}`,
  );

export const linkLife = { ownerMinutes: 15, partnerDays: 7 };

/** Gives a link's token. The user's former link stops working. */
export async function createLink({ database }: Accounts, { id, isOwner }: User): Promise<string> {
  const token = randomBytes(24).toString('hex');
  const minutes = isOwner ? linkLife.ownerMinutes : linkLife.partnerDays * 24 * 60;
  const until = Date.now() + minutes * 60_000;
  await database.run(sql`REPLACE INTO links VALUES (${id}, ${keyOf(token)}, ${until})`);
  return token;
}

/** Whom a link would sign in. */
export async function holderOf(store: Accounts, token: string): Promise<User | undefined> {
  const [link] = await store.database.run<{ user: string }>(
    sql`SELECT user FROM links WHERE key = ${keyOf(token)} AND until > ${Date.now()}`,
  );
  return link && (await listUsers(store)).find(({ id }) => id === link.user);
}

/** True for one caller only. */
export async function spendLink(store: Accounts, token: string, holder: User): Promise<boolean> {
  const [link] = await store.database.run(
    sql`DELETE FROM links WHERE key = ${keyOf(token)} RETURNING 1`,
  );
  if (link) await saveUser(store, holder);
  return !!link;
}

export const hasPasskeys = async ({ database }: Accounts): Promise<boolean> =>
  (await database.run(sql`SELECT 1 FROM passkeys LIMIT 1`)).length > 0;

export async function hasAccountOrLink({ database }: Accounts): Promise<boolean> {
  const found = await database.run(
    sql`SELECT 1 FROM users WHERE NOT is_removed
        UNION SELECT 1 FROM links WHERE until > ${Date.now()}`,
  );
  return found.length > 0;
}
