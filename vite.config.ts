import { defineConfig } from 'vite';
import { siteConfig } from './tools/vite/config.ts';
import { readBuildSettings } from './publisher/settings.ts';
import { stopBuild } from './cli/command.ts';

export default defineConfig(async ({ command }) => {
  const isBuild = command === 'build';
  try {
    return await siteConfig(readBuildSettings(), isBuild);
  } catch (error) {
    // The development server must outlive a mistake that is saved while it runs.
    if (isBuild) stopBuild(error);
    throw error;
  }
});
