import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { ensureCompiled } from '#tools/scripts/compile.js';

/** Gives the run its own folder of builds, unless E2E_BUILDS names one to keep between runs. */
export default function setup() {
  if (!ensureCompiled()) throw new Error('The program does not compile.');
  const isKept = !!process.env.E2E_BUILDS;
  mkdirSync('.cache', { recursive: true });
  const folder = (process.env.E2E_BUILDS ||= resolve(mkdtempSync('.cache/builds-')));
  return () => isKept || rmSync(folder, { recursive: true });
}
