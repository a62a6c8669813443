// `--quick` leaves out the build and the browsers. With `--no-skips`, a skipped test is a failure.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { ensureChromium } from './browser.js';
import { readEnvironment, settingNames } from './env-file.js';
import { ensurePackages } from './packages.js';
import { npm, npx } from './run.js';

const reports = resolve('.cache/reports');
const total = { passed: 0, failed: 0 };
const failedSteps = [];
const skipped = [];

/** A step that fails counts as one failure, unless its report names more. */
function step(name, action, count = () => ({ passed: 0, failed: 0 })) {
  console.log(`\n== ${name}`);
  const succeeded = action();
  const { passed, failed } = count();
  total.passed += passed;
  total.failed += Math.max(failed, succeeded ? 0 : 1);
  if (!succeeded || failed > 0) failedSteps.push(name);
  return succeeded;
}

function testRunner(name, runWithReport, countReport) {
  const file = resolve(reports, `${name}.json`);
  rmSync(file, { force: true });
  mkdirSync(reports, { recursive: true });
  step(
    name,
    () => runWithReport(file),
    () =>
      existsSync(file)
        ? countReport(JSON.parse(readFileSync(file, 'utf8')))
        : { passed: 0, failed: 1 },
  );
}

const script = (name) => step(name, () => npm(['run', '--silent', name]));

function unitTests() {
  testRunner(
    'unit',
    (file) =>
      npx(['vitest', 'run', '--reporter=default', '--reporter=json', `--outputFile=${file}`]),
    (report) => {
      for (const { status, fullName } of report.testResults.flatMap(
        (file) => file.assertionResults,
      ))
        if (status !== 'passed' && status !== 'failed') skipped.push(fullName);
      return { passed: report.numPassedTests, failed: report.numFailedTests };
    },
  );
}

function noteSkips({ specs = [], suites = [] }) {
  for (const { title, tests } of specs) {
    for (const { annotations } of tests.filter(({ status }) => status === 'skipped'))
      skipped.push(`${title} (${annotations[0]?.description ?? 'not reached'})`);
  }
  suites.forEach(noteSkips);
}

function endToEndTests() {
  testRunner(
    'end-to-end',
    (file) =>
      npx(['playwright', 'test', '--reporter=list,json'], {
        env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: file },
      }),
    ({ stats, suites }) => {
      noteSkips({ suites });
      return { passed: stats.expected, failed: stats.unexpected + stats.flaky };
    },
  );
}

function checks() {
  const isQuick = process.argv.includes('--quick');
  step('format', () => npx(['prettier', '--check', '--cache', '.']));
  script('lint');
  script('types');
  const isBuilt = !isQuick && script('build');
  if (isBuilt) script('budgets');

  // Tests run with the default settings, so that no test lead reaches the owner's destination.
  const settings = readEnvironment();
  const given = settingNames().filter((name) => settings[name] && name !== 'CHROMIUM_PATH');
  for (const name of given) process.env[name] = '';
  unitTests();
  if (isBuilt && step('browser', ensureChromium)) endToEndTests();
}

if (step('packages', ensurePackages)) checks();
if (skipped.length > 0) {
  console.log(`\nSkipped (.ci/run installs what these need):\n  ${skipped.join('\n  ')}`);
  if (process.argv.includes('--no-skips')) step('no skips', () => false);
}
if (failedSteps.length > 0) console.log(`\nFailed: ${failedSteps.join(', ')}`);
console.log(`\n${total.passed} passed, ${total.failed} failed, ${skipped.length} skipped`);
process.exitCode = total.failed > 0 ? 1 : 0;
