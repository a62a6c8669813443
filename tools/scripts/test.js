// `--quick` leaves out the build and the browsers. `--all` adds the tests marked @all, which need
// other programs. With `--no-skips`, a skipped test is a failure.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { ensureChromium } from './browser.js';
import { ensureCompiled } from './compile.js';
import { ensureExtras, ensurePackages } from './packages.js';
import { readPlaywrightReport, readVitestReport } from './reports.js';
import { installed, npm, npmInBackground } from './run.js';

const isQuick = process.argv.includes('--quick');
const isAll = process.argv.includes('--all');
const total = { passed: 0, failed: 0, skipped: [] };
const failedSteps = [];

/** A step that fails counts as one failure, unless its report names more. */
function step(name, action, count = () => ({})) {
  console.log(`\n== ${name}`);
  const succeeded = action();
  const { passed = 0, failed = 0, skipped = [] } = count();
  total.passed += passed;
  total.failed += Math.max(failed, succeeded ? 0 : 1);
  total.skipped.push(...skipped);
  if (!succeeded || failed > 0) failedSteps.push(name);
  return succeeded;
}

/** Runs beside other steps, and is shown once it has ended. */
async function backgroundStep(name, args, { env, count } = {}) {
  const { succeeded, output } = await npmInBackground(args, { env });
  function show() {
    process.stdout.write(output);
    return succeeded;
  }
  return step(name, show, count);
}

const script = (name) => backgroundStep(name, ['run', '--silent', name]);

/** Says whether there is now a built site. */
async function projectChecks() {
  await script('types');
  await script('lint');
  await backgroundStep('format', installed('prettier', '--check', '--cache', '.'));
  const isBuilt = !isQuick && (await script('build'));
  if (isBuilt) await script('budgets');
  return isBuilt;
}

/** Tests run with the default settings, so that no test lead reaches the owner's destination. */
async function testEnvironment() {
  // Imported only now, as the packages may just have been installed.
  (await import('tsx/esm/api')).register();
  const { settingNames } = await import('#domain/settings.ts');
  const { readEnvironment } = await import('#publisher/settings.ts');
  const settings = readEnvironment();
  const given = settingNames.filter((name) => settings[name] && name !== 'CHROMIUM_PATH');
  return { ...process.env, ...Object.fromEntries(given.map((name) => [name, ''])) };
}

function newReport(name, read) {
  const file = resolve('.cache/reports', `${name}.json`);
  mkdirSync('.cache/reports', { recursive: true });
  rmSync(file, { force: true });
  const count = () =>
    existsSync(file) ? read(JSON.parse(readFileSync(file, 'utf8'))) : { failed: 1 };
  return { file, count };
}

function unitTests(env) {
  const { file, count } = newReport('unit', readVitestReport);
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${file}`];
  const only = isAll ? [] : ['--testNamePattern=^(?!.*@all)'];
  return backgroundStep('unit', installed('vitest', 'run', ...reporters, ...only), { env, count });
}

function endToEndTests(environment) {
  const { file, count } = newReport('end-to-end', readPlaywrightReport);
  const env = { ...environment, PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  const only = isAll ? [] : ['--grep-invert=@all'];
  const run = () => npm(installed('playwright', 'test', '--reporter=list,json', ...only), { env });
  step('end-to-end', run, count);
}

if (step('packages', ensurePackages) && step('compile', ensureCompiled)) {
  if (isAll) step('extras', ensureExtras);
  const environment = await testEnvironment();
  const [, isBuilt] = await Promise.all([unitTests(environment), projectChecks()]);
  if (isBuilt && step('browser', ensureChromium)) endToEndTests(environment);
}

const skipped = total.skipped.filter((name) => isAll || !name.includes('@all'));
if (skipped.length > 0) {
  console.log(`\nSkipped (.ci/run installs what these need):\n  ${skipped.join('\n  ')}`);
  if (process.argv.includes('--no-skips')) step('no skips', () => false);
}
if (failedSteps.length > 0) console.log(`\nFailed: ${failedSteps.join(', ')}`);
console.log(`\n${total.passed} passed, ${total.failed} failed, ${skipped.length} skipped`);
process.exitCode = total.failed > 0 ? 1 : 0;
