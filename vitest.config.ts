import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // For the tests that render the app.
  plugins: [vanillaExtractPlugin()],
  resolve: { alias: { 'use-sync-external-store/shim/index.js': 'preact/compat' } },
  test: {
    server: { deps: { inline: ['wouter'] } },
    include: ['tests/**/*.test.ts'],
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
