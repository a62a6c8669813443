import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerSettings } from '#domain/settings.ts';
import { prepareSignIns, sealOf, type SignIns } from '#server/desk/sessions.ts';
import { followFile } from './database-file.ts';
import type { Connection } from './sqlite.ts';

export async function openSignIns({
  dataDir,
  deskPassword,
}: ServerSettings): Promise<SignIns & { database: Connection }> {
  const file = join(dataDir, 'sign-ins.db');

  // Sessions belong to this very file, so a copy of the whole folder that is put back has none.
  function seal(): string {
    const stats = statSync(file, { throwIfNoEntry: false });
    return sealOf(deskPassword, `${stats?.ino} ${stats?.birthtimeMs}`);
  }

  const database = followFile(file, (opened) => prepareSignIns({ database: opened, seal }));
  if (deskPassword || existsSync(file)) {
    // The pages must stay up on a full disk. The next sign-in tries again.
    await database
      .run()
      .catch((error: Error) => console.error(`${file} cannot be opened: ${error.message}`));
  }
  return { database, seal };
}
