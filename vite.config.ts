import { defineConfig } from 'vite';
import { siteConfig } from './tools/build/config.ts';
import { readBuildSettings } from './tools/build/settings.ts';
import { stopBuild } from './tools/command.ts';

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
