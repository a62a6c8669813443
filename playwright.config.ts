import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessChromium } from './tools/scripts/browser.js';

// The headless shell has no Background Sync and installs no app, so such tests carry this tag.
const wholeBrowser = /@whole-browser/;

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/setup.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { viewport: { width: 1440, height: 900 } },
  projects: [
    { grep: wholeBrowser, use: { launchOptions: { executablePath: findChromium() } } },
    {
      grepInvert: wholeBrowser,
      use: { launchOptions: { executablePath: findHeadlessChromium() } },
    },
  ],
});
