import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
// Not a named import, which an old Node.js would fail on before it could be told to upgrade.
import util from 'node:util';
import { installed, npm } from './packages.js';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const isFile = (path) => existsSync(path) && statSync(path).isFile();

export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(isFile);
}

function chosenChromium() {
  const file = util.parseEnv(existsSync('.env') ? readFileSync('.env', 'utf8') : '');
  const path = (process.env.CHROMIUM_PATH ?? file.CHROMIUM_PATH)?.trim();
  if (!path || isFile(path)) return path || undefined;
  throw new Error(`CHROMIUM_PATH must name the browser's program file (it is "${path}").`);
}

function playwrightChromium() {
  const path = createRequire(import.meta.url)('@playwright/test').chromium.executablePath();
  return isFile(path) ? path : undefined;
}

export function findChromium() {
  return chosenChromium() ?? names.map(findOnPath).find(Boolean) ?? playwrightChromium();
}

export const findHeadlessChromium = () =>
  chosenChromium() ?? findOnPath('chromium-headless-shell') ?? findChromium();

export function ensureChromium() {
  try {
    if (!findChromium()) npm(installed('playwright', 'install', '--no-shell', 'chromium'));
    if (findChromium()) return true;
    console.error('Chromium is missing. Install it, or name Chrome’s file in CHROMIUM_PATH.');
  } catch (error) {
    console.error(error.message);
  }
  return false;
}
