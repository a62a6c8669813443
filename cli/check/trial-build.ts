import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '#publisher/places.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { Environment } from '#domain/settings.ts';

/** Builds into a folder that is thrown away, since only a build finds broken links and pictures. */
export function tryBuild(environment: Environment): void {
  const OUT_DIR = mkdtempSync(join(tmpdir(), 'launch-check-'));
  const { status, stderr } = spawnSync(
    process.execPath,
    [`${root}node_modules/vite/bin/vite.js`, 'build', '--bypass-lock', '--logLevel', 'error'],
    { cwd: root, env: { ...environment, OUT_DIR }, encoding: 'utf8' },
  );
  rmSync(OUT_DIR, { recursive: true });
  if (status !== 0)
    throw new OwnerError(`Not ready to launch. The site does not build:\n\n${stderr}`);
}
