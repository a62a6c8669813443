import { appendFileSync, mkdirSync, statSync, type BigIntStats } from 'node:fs';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import type { Database } from '#server/store/database.ts';
import { openSqlite, type Connection } from './sqlite.ts';

const statsOf = (file: string): BigIntStats | undefined =>
  statSync(file, { bigint: true, throwIfNoEntry: false });

/**
 * A database that follows its path. If the file is not as this process left it, because it was
 * moved, deleted or restored from a backup, it is opened and set up afresh. Otherwise leads would
 * be acknowledged into a file that is gone.
 */
export function followFile(file: string, setUp: (database: Database) => Promise<void>): Connection {
  const inTurn = pLimit(1);
  let connection: Connection | undefined;
  let left: BigIntStats | undefined;

  async function reopen(): Promise<Connection> {
    await connection?.close();
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // SQLite would make a file that other users can read.
    appendFileSync(file, '', { mode: 0o600 });
    connection = openSqlite(file);
    await setUp(connection);
    return connection;
  }

  const withFile = <Result>(job: (open: Connection) => Promise<Result>): Promise<Result> =>
    inTurn(async () => {
      const found = statsOf(file);
      const isAsLeft = left && found?.ino === left.ino && found.ctimeNs === left.ctimeNs;
      // Stays unset if the job fails, so that the next one starts with a new connection.
      left = undefined;
      const result = await job(connection && isAsLeft ? connection : await reopen());

      const after = statsOf(file);
      if (found && after?.ino !== found.ino) throw new Error(`${file} was replaced while in use`);
      left = after;
      return result;
    });

  return {
    run: (...statements) => withFile((open) => open.run(...statements)),
    compact: () => withFile((open) => open.compact()),
    copyTo: (copy) => withFile((open) => open.copyTo(copy)),
    close: () =>
      inTurn(async () => {
        left = undefined;
        await connection?.close();
      }),
  };
}
