import { execFileSync } from 'node:child_process';
import { settingNames } from '#domain/settings.ts';

/** Builds with the default settings, so that the benchmark's leads reach no real destination. */
export function buildSite(outDir: string, contentDir: string = ''): void {
  const defaults = Object.fromEntries(settingNames.map((name) => [name, '']));
  const env = { ...process.env, ...defaults, OUT_DIR: outDir, CONTENT_DIR: contentDir };
  execFileSync(process.execPath, ['tools/scripts/plumbline.js', 'build'], {
    env,
  });
}
