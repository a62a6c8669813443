import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerSettings } from '#domain/settings.ts';
import { prepareSignIns, sealOf, type SignIns } from '../accounts/store.ts';
import { hasAccountOrLink } from '#server/accounts/users.ts';
import { followFile } from './database-file.ts';
import type { Connection } from './sqlite.ts';

interface SignInsFile extends SignIns {
  database: Connection;
  /** Whether anyone could sign in. */
  isInUse: () => Promise<boolean>;
}

export async function openSignIns({ dataDir, deskPassword }: ServerSettings): Promise<SignInsFile> {
  const file = join(dataDir, 'sign-ins.db');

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
