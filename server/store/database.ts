export interface Statement {
  text: string;
  values: (string | number | null)[];
}

/** SQLite on Node, and D1 on Cloudflare. */
export interface Database {
  /** Runs the statements as one transaction, and gives the rows of the last. */
  run: <Row>(...statements: Statement[]) => Promise<Row[]>;
  /** Rewrites the file so that nothing deleted lingers in it, where there is a file. */
  compact?: () => Promise<void>;
}

type Part = Statement['values'][number] | Statement | unknown[];

/** Values are bound, never spliced. A list is bound as JSON, for `json_each`; a statement nests. */
export function sql([start = '', ...rest]: TemplateStringsArray, ...parts: Part[]): Statement {
  const statements = parts.map((part): Statement => {
    if (Array.isArray(part)) return { text: '?', values: [JSON.stringify(part)] };
    return part && typeof part === 'object' ? part : { text: '?', values: [part] };
  });
  return {
    text: start + statements.map(({ text }, index) => text + rest[index]).join(''),
    values: statements.flatMap(({ values }) => values),
  };
}

/** For our own names, and never for a value. */
export const raw = (text: string): Statement => ({ text, values: [] });

/** A list of any length as a table with the column `value`. D1 binds at most 100 values. */
export const each = (list: unknown[]): Statement => sql`(SELECT value FROM json_each(${list}))`;

export const joined = (statements: Statement[], separator: string): Statement => ({
  text: statements.map(({ text }) => text).join(separator),
  values: statements.flatMap(({ values }) => values),
});
