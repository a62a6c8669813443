// The development server. tools/vite/compile.ts compiles the program.
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { readBuildSettings } from './publisher/settings.ts';
import { appConfig } from './tools/vite/app-config.ts';
import { devServer } from './tools/vite/dev-server.ts';
import { compileStyles } from './tools/vite/styles.ts';

export default defineConfig(() => {
  const settings = readBuildSettings();
  return mergeConfig(appConfig(), {
    appType: 'custom',
    base: settings.base,
    plugins: [compileStyles(), devServer(settings)],
    server: { watch: { ignored: ['**/.cache/**', '**/lib/**', '**/dist/**'] } },
    ssr: { noExternal: ['wouter'] },
    // A package that Vite first meets in the worker would reload the page in mid-assessment.
    optimizeDeps: { entries: ['src/app/client.tsx', 'workers/engine/index.ts'] },
  } satisfies UserConfig);
});
