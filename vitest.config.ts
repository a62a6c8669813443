import { readdirSync, readFileSync } from 'node:fs';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig } from 'vitest/config';

const files = readdirSync('tests')
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `tests/${name}`);

// Importing takes longer than testing, so files share a process unless they replace its parts.
const isolated = files.filter((file) =>
  /\bvi\.(mock|doMock|resetModules|stubGlobal)\(/.test(readFileSync(file, 'utf8')),
);
const shared = files.filter((file) => !isolated.includes(file));

export default defineConfig({
  // For the tests that render the app.
  plugins: [vanillaExtractPlugin()],
  // That plugin watches the project even in a single run.
  server: { watch: { ignored: ['**/.cache/**', '**/lib/**', '**/dist/**'] } },
  resolve: { alias: { 'use-sync-external-store/shim/index.js': 'preact/compat' } },
  test: {
    server: { deps: { inline: ['wouter'] } },
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    // Tests make much short-lived garbage, which is cheaper to collect seldom.
    execArgv: ['--max-semi-space-size=64'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000, interval: 25 } },
    setupFiles: 'tests/support/setup.ts',
    projects: [
      { extends: true, test: { name: 'isolated', include: isolated } },
      { extends: true, test: { name: 'shared', include: shared, isolate: false } },
    ],
  },
});
