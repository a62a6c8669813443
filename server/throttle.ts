import {
  convertIPv4BinaryToString,
  convertIPv4MappedIPv6ToIPv4,
  convertIPv6ToBinary,
  isIPv4MappedIPv6,
} from 'hono/utils/ipaddr';
import { sql, type Database, type Statement } from './store/database.ts';

export interface Throttle {
  /** Counts an attempt, and gives the seconds to wait before the next: 0 within the limit. */
  count: (key: string, limit: { attempts: number; seconds: number }) => Promise<number>;
  /** Takes back an attempt that turned out to be welcome. */
  refund: (key: string) => Promise<unknown>;
  reset: (key: string) => Promise<unknown>;
  /** Forgets the addresses whose time is up. Counting does this too. */
  sweep: () => Promise<unknown>;
}

/** The counts are in SQL because the copies of a Worker share no memory. */
export async function createThrottle(database: Database): Promise<Throttle> {
  await database.run(
    sql`CREATE TABLE IF NOT EXISTS attempts (key TEXT PRIMARY KEY, count INTEGER, until INTEGER)`,
    sql`CREATE INDEX IF NOT EXISTS attempts_by_end ON attempts (until)`,
  );
  const forgetOld = (): Statement => sql`DELETE FROM attempts WHERE until <= ${Date.now()}`;
  return {
    async count(key, { attempts, seconds }) {
      const now = Date.now();
      // Counting stops just past the limit, so that a flood causes no more writes.
      const [over] = await database.run<{ until: number }>(
        forgetOld(),
        sql`INSERT INTO attempts VALUES (${key}, 1, ${now + seconds * 1000})
            ON CONFLICT DO UPDATE SET count = count + 1 WHERE count <= ${attempts}`,
        sql`SELECT until FROM attempts WHERE key = ${key} AND count > ${attempts}`,
      );
      return over ? Math.ceil((over.until - now) / 1000) : 0;
    },
    refund: (key) => database.run(sql`UPDATE attempts SET count = count - 1 WHERE key = ${key}`),
    reset: (key) => database.run(sql`DELETE FROM attempts WHERE key = ${key}`),
    sweep: () => database.run(forgetOld()),
  };
}

/** An address as the limits count it: IPv6 by its /64, which is what one home gets. */
export function networkOf(address: string): string {
  try {
    const bits = convertIPv6ToBinary(address);
    return isIPv4MappedIPv6(bits)
      ? convertIPv4BinaryToString(convertIPv4MappedIPv6ToIPv4(bits))
      : (bits >> 64n).toString(16);
  } catch {
    // Not IPv6.
    return address;
  }
}
