import { createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import { sql, type Database } from '#server/store/database.ts';

interface Sessions {
  /** Gives the token for a cookie, or nothing if the password is wrong. */
  start: (typedPassword: string) => Promise<string | undefined>;
  isOpen: (token?: string) => Promise<boolean>;
  end: (token?: string) => Promise<unknown>;
}

export const sessionSeconds = 30 * 86_400;

export function createSessions(database: Database, password: string): Sessions {
  // Sessions are stored under this digest, so a backup opens none and a new password ends them all.
  const digest = (text = ''): Buffer =>
    createHmac('sha256', password).update(text.normalize()).digest();
  const keyOf = (token?: string): string => digest(token).toString('hex');

  return {
    async start(typedPassword) {
      if (!timingSafeEqual(digest(typedPassword.trim()), digest(password))) return undefined;
      const token = randomUUID();
      const now = Date.now();
      await database.run(
        sql`DELETE FROM sessions WHERE until <= ${now}`,
        sql`INSERT INTO sessions VALUES (${keyOf(token)}, ${now + sessionSeconds * 1000})`,
      );
      return token;
    },
    async isOpen(token) {
      if (!token) return false;
      const found = await database.run(
        sql`SELECT 1 FROM sessions WHERE key = ${keyOf(token)} AND until > ${Date.now()}`,
      );
      return found.length > 0;
    },
    end: (token) => database.run(sql`DELETE FROM sessions WHERE key = ${keyOf(token)}`),
  };
}
