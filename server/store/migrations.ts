import { OwnerError } from '#domain/owner-error.ts';
import { sql, type Database } from './database.ts';

/** Each entry is one version of the database. Add to the end, and never edit one that has shipped. */
const inboxMigrations = [
  [
    // A lead is kept whole in `line`, so a new field needs no migration. The rest serves look-ups.
    sql`CREATE TABLE leads (
      number INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      received_at INTEGER NOT NULL,
      status TEXT NOT NULL,
      address TEXT,
      words TEXT NOT NULL,
      line TEXT NOT NULL
    )`,
    sql`CREATE INDEX leads_by_time ON leads (received_at)`,
    sql`CREATE INDEX leads_by_status ON leads (status, received_at)`,
    sql`CREATE INDEX leads_by_address ON leads (address)`,
    sql`CREATE TABLE forwards (
      lead_id TEXT NOT NULL,
      channel TEXT NOT NULL,
      queued_at INTEGER NOT NULL,
      due_at INTEGER,
      sent_at INTEGER,
      attempts INTEGER NOT NULL DEFAULT 0,
      error TEXT,
      message_id TEXT,
      message_at INTEGER,
      PRIMARY KEY (lead_id, channel)
    )`,
    sql`CREATE INDEX forwards_due ON forwards (channel, due_at) WHERE due_at IS NOT NULL`,
    sql`CREATE INDEX forwards_in_email ON forwards (channel, due_at)
      WHERE due_at IS NOT NULL AND message_id IS NOT NULL`,
    sql`CREATE INDEX forwards_failing ON forwards (channel) WHERE error IS NOT NULL`,
    sql`CREATE INDEX forwards_by_message ON forwards (message_at) WHERE message_at IS NOT NULL`,
    sql`CREATE TABLE erased (id TEXT PRIMARY KEY)`,
    sql`CREATE TABLE sessions (key TEXT PRIMARY KEY, until INTEGER NOT NULL)`,
  ],
  [
    // Sign-ins have a database of their own.
    sql`DROP TABLE sessions`,
    // The recipients who have an email, so that only the others are tried again.
    sql`ALTER TABLE forwards ADD COLUMN sent_to TEXT`,
    // Why a lead is in the bin, and since when by `uptime`. It keeps its status there.
    sql`ALTER TABLE leads ADD COLUMN bin TEXT`,
    sql`ALTER TABLE leads ADD COLUMN binned_at INTEGER`,
    sql`ALTER TABLE leads ADD COLUMN is_flood INTEGER NOT NULL DEFAULT 0`,
    // The partners' work on a lead.
    sql`ALTER TABLE leads ADD COLUMN owner TEXT`,
    sql`ALTER TABLE leads ADD COLUMN follow_up TEXT`,
    sql`ALTER TABLE leads ADD COLUMN outcome TEXT`,
    sql`ALTER TABLE leads ADD COLUMN notes TEXT`,
    // Taken from `line`, like `address` and `words`, and whether all four follow today's rules.
    sql`ALTER TABLE leads ADD COLUMN origin TEXT`,
    sql`ALTER TABLE leads ADD COLUMN event TEXT`,
    sql`ALTER TABLE leads ADD COLUMN is_indexed INTEGER NOT NULL DEFAULT 0`,

    // Each holds all that its count or search reads, so that none has to open the leads.
    sql`DROP INDEX leads_by_time`,
    sql`DROP INDEX leads_by_status`,
    sql`CREATE INDEX leads_by_time ON leads (received_at) WHERE bin IS NULL`,
    sql`CREATE INDEX leads_by_status ON leads (status, received_at) WHERE bin IS NULL`,
    sql`CREATE INDEX leads_in_bin ON leads (bin, received_at) WHERE bin IS NOT NULL`,
    sql`CREATE INDEX leads_by_bin_time ON leads (binned_at) WHERE binned_at IS NOT NULL`,
    sql`CREATE INDEX leads_to_index ON leads (is_indexed) WHERE is_indexed = 0`,
    sql`CREATE INDEX leads_by_owner ON leads (owner, bin, received_at, status)
      WHERE owner IS NOT NULL`,
    sql`CREATE INDEX leads_to_follow_up ON leads (follow_up, bin, status)
      WHERE follow_up IS NOT NULL`,
    sql`CREATE INDEX leads_by_origin ON leads (origin, outcome)
      WHERE bin IS NULL AND status != 'spam'`,
    sql`CREATE INDEX leads_won ON leads (received_at, bin, status) WHERE outcome = 'won'`,
    sql`CREATE INDEX leads_by_event ON leads (event, received_at, bin, status)
      WHERE event IS NOT NULL`,
    sql`CREATE INDEX leads_by_words ON leads (received_at, number, words)`,

    sql`CREATE TABLE uptime (total INTEGER NOT NULL, counted_at INTEGER NOT NULL)`,
    sql`INSERT INTO uptime VALUES (0, 0)`,
    // The last day that was seen to, so the first email comes tomorrow.
    sql`CREATE TABLE morning_email (day TEXT NOT NULL)`,
    sql`INSERT INTO morning_email VALUES (date())`,
  ],
];

async function versionOf(database: Database): Promise<number> {
  const applied = await database.run(
    sql`CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)`,
    sql`SELECT version FROM migrations`,
  );
  return applied.length;
}

export async function migrate(database: Database, migrations = inboxMigrations): Promise<void> {
  const found = await versionOf(database);
  if (found > migrations.length) {
    throw new OwnerError(
      `The inbox has format ${found}. Open it with the newer version of this program that wrote it.`,
    );
  }
  for (const [index, statements] of migrations.entries()) {
    if (index < found) continue;
    await database
      .run(sql`INSERT INTO migrations VALUES (${index + 1})`, ...statements)
      .catch(async (error: unknown) => {
        // Another process may have got there first.
        if ((await versionOf(database)) <= index) throw error;
      });
  }
}
