import { defineConfig } from 'vite';
import { siteConfig } from './tools/build/config.ts';
import { readBuildSettings } from './tools/build/settings.ts';

export default defineConfig(({ command }) => siteConfig(readBuildSettings(), command === 'build'));
