import Sqlite from 'libsql';
import type { Database } from '#server/store/database.ts';

export interface Connection extends Required<Database> {
  /** Writes a consistent copy into an empty file. */
  copyTo: (file: string) => Promise<void>;
  close: () => Promise<void>;
}

/** How long to wait for another process, such as a backup, in milliseconds. */
const timeout = 5000;

export function openSqlite(file: string): Connection {
  const sqlite = new Sqlite(file, { timeout });
  // No write-ahead log: every stored lead is then in the one file, which is what owners copy and
  // restore, and no second file holds what was erased.
  sqlite.exec(
    'PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON',
  );

  const prepared = new Map<string, Sqlite.Statement>();
  function prepare(text: string): Sqlite.Statement {
    const statement = prepared.get(text) ?? sqlite.prepare(text);
    prepared.set(text, statement);
    return statement;
  }

  return {
    async run<Row>(...statements: Parameters<Database['run']>) {
      // The lock is taken first, even to read: in libsql, a prepared statement that meets a lock
      // stays open, and later holds one itself.
      sqlite.exec('BEGIN IMMEDIATE');
      try {
        const results = statements.map(({ text, values }) => prepare(text).all(values));
        sqlite.exec('COMMIT');
        return results.at(-1) as Row[];
      } finally {
        if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
      }
    },
    compact: async () => void sqlite.exec('VACUUM'),
    copyTo: async (copy) => void sqlite.exec(`VACUUM INTO '${copy.replaceAll("'", "''")}'`),
    close: async () => void sqlite.close(),
  };
}
