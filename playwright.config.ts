import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessChromium } from './tools/scripts/browser.js';

// For tests that need Background Sync, installing an app, or a scrollbar that takes up room.
const wholeBrowser = /@whole-browser/;

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/setup.ts',
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores can run, since tests also wait for the site's own timers.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  // Drawing the ticker without a GPU takes a fifth of a test's work, so specs ask for motion.
  use: { viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' },
  projects: [
    {
      grep: wholeBrowser,
      workers: 1,
      use: {
        launchOptions: { executablePath: findChromium(), ignoreDefaultArgs: ['--hide-scrollbars'] },
      },
    },
    {
      grepInvert: wholeBrowser,
      use: { launchOptions: { executablePath: findHeadlessChromium() } },
    },
  ],
});
