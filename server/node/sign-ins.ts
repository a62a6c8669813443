import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerSettings } from '#domain/settings.ts';
import { migrateSignIns, prepareSignIns, sealOf, type SignIns } from '#server/accounts/store.ts';
import { hasAccountOrLink, type Accounts } from '#server/accounts/users.ts';
import { followFile } from './database-file.ts';
import type { Connection } from './sqlite.ts';

const fileIn = (dataDir: string): string => join(dataDir, 'sign-ins.db');

/** For a command. It ends no session, as it may not know the server's password. */
export function withAccounts<Result>(
  dataDir: string,
  work: (store: Accounts) => Promise<Result>,
): Promise<Result> {
  const database = followFile(fileIn(dataDir), migrateSignIns);
  return work({ database }).finally(database.close);
}

interface SignInsFile extends SignIns {
  database: Connection;
  /** Whether anyone could sign in. */
  isInUse: () => Promise<boolean>;
}

export async function openSignIns({ dataDir, deskPassword }: ServerSettings): Promise<SignInsFile> {
  const file = fileIn(dataDir);

  // Sessions belong to this very file, so a copy of the whole folder that is put back has none.
  function seal(): string {
    const stats = statSync(file, { throwIfNoEntry: false });
    return sealOf(deskPassword, `${stats?.ino} ${stats?.birthtimeMs}`);
  }

  const database = followFile(file, (opened) =>
    prepareSignIns({ database: opened, seal, hasAccounts: true }),
  );
  if (deskPassword || existsSync(file)) {
    // The pages must stay up on a full disk. The next sign-in tries again.
    await database
      .run()
      .catch((error: Error) => console.error(`${file} cannot be opened: ${error.message}`));
  }
  const isInUse = async (): Promise<boolean> =>
    !!deskPassword || (existsSync(file) && hasAccountOrLink({ database }));
  return { database, seal, hasAccounts: true, isInUse };
}
