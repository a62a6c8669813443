import { settingNames } from '#domain/settings.ts';
import { npm } from '#tools/scripts/packages.js';

/** The default settings, so that the benchmark's leads reach no real destination. */
export const defaultEnvironment = (outDir: string, contentDir: string): NodeJS.ProcessEnv => ({
  ...process.env,
  ...Object.fromEntries(settingNames.map((name) => [name, ''])),
  OUT_DIR: outDir,
  CONTENT_DIR: contentDir,
});

export function buildSite(outDir: string, contentDir: string = ''): void {
  const env = defaultEnvironment(outDir, contentDir);
  if (!npm(['run', '--silent', 'build'], { env, stdio: 'ignore' }))
    throw new Error('The site does not build.');
}
