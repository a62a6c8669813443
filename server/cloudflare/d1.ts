import { each, sql, type Database } from '#server/store/database.ts';
import type { ErasureLog } from '#server/store/erasure.ts';

export interface D1 {
  prepare: (text: string) => { bind: (...values: unknown[]) => unknown };
  batch: <Row>(statements: unknown[]) => Promise<{ results: Row[] }[]>;
}

export const d1Database = (d1: D1): Database => ({
  async run<Row>(...statements: Parameters<Database['run']>) {
    const bound = statements.map(({ text, values }) => d1.prepare(text).bind(...values));
    return (await d1.batch<Row>(bound)).at(-1)?.results ?? [];
  },
});

/** Kept in a database of its own, so that restoring the leads leaves it as it is. */
export async function erasureTable(database: Database): Promise<ErasureLog> {
  await database.run(sql`CREATE TABLE IF NOT EXISTS erased_v1 (id TEXT NOT NULL)`);
  const ids = async (newest: number): Promise<string[]> => {
    const rows = await database.run<{ id: string }>(
      sql`SELECT id FROM erased_v1 ORDER BY rowid DESC LIMIT ${newest}`,
    );
    return rows.map(({ id }) => id).reverse();
  };
  return {
    add: (added) => database.run(sql`INSERT INTO erased_v1 SELECT value FROM ${each(added)}`),
    last: async () => (await ids(1))[0],
    all: () => ids(-1),
  };
}
