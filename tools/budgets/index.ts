import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { limits } from './limits.ts';
import { measure } from './measure.ts';
import { breaches, tables } from './report.ts';

const { outDir } = readBuildSettings();
if (!existsSync(join(outDir, 'site.json'))) {
  throw new OwnerError(`There is no built site in ${outDir}. Run "npm run build" first.`);
}

const measurements = measure(outDir);
const broken = breaches(measurements, limits);
console.log(`Brotli bytes\n\n${tables(measurements, limits)}\n`);
console.log(broken.join('\n\n') || 'Every budget holds.');
if (broken.length > 0) process.exitCode = 1;
