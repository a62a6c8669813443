// `--quick` leaves out the build, the integration files and the browsers. `--all` adds the tests
// marked @all, which need other programs. With `--no-skips`, a skipped test is a failure.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import util from 'node:util';
import { ensureChromium } from './browser.js';
import { ensureCompiled } from './compile.js';
import { ensureExtras, ensurePackages, installed, npmCommand } from './packages.js';

const [isQuick, isAll, allowsNoSkips] = ['--quick', '--all', '--no-skips'].map((flag) =>
  process.argv.includes(flag),
);

/** Each has a name, a status (passed, failed or skipped) and perhaps a message. */
const results = [];

const withStatus = (wanted, list = results) => list.filter(({ status }) => status === wanted);

function prepare(name, ensure) {
  const isReady = ensure();
  if (!isReady) results.push({ name, status: 'failed' });
  return isReady;
}

/** Steps that run side by side are shown once they have ended, so that they do not mix. */
async function step(name, args, { env, isLive = false, readTests = () => [] } = {}) {
  const child = spawn(...npmCommand(args), { env, stdio: ['ignore', 'pipe', 'pipe'] });
  if (isLive) console.log(`\n== ${name}`);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
    if (isLive) stream.pipe(process.stdout);
  }
  const [code] = await once(child, 'close');
  if (!isLive) console.log(`\n== ${name}\n${output.trimEnd()}`);

  const tests = readTests();
  results.push(...tests);
  if (code !== 0 && withStatus('failed', tests).length === 0) {
    const message = output.trimEnd().split('\n').slice(-20).join('\n');
    results.push({ name, status: 'failed', message });
  }
  return code === 0;
}

const script = (name) => step(name, ['run', '--silent', name]);

/** Says whether there is now a built site. */
async function projectChecks() {
  await script('types');
  await script('lint');
  await step('format', installed('oxfmt', '--check'));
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

const firstLines = (text = '') => text.split('\n').filter(Boolean).slice(0, 10).join('\n');

const vitestResults = ({ testResults }) =>
  testResults.flatMap((file) =>
    file.assertionResults.map(({ fullName, status, failureMessages }) => ({
      name: `${file.name} › ${fullName}`,
      status: ['passed', 'failed'].includes(status) ? status : 'skipped',
      // The report gives a time-out the message of the error that marks the test's place.
      message: firstLines(failureMessages?.[0]?.replace('STACK_TRACE_ERROR', 'Timed out')),
    })),
  );

const playwrightResults = ({ specs = [], suites = [] }) => [
  ...specs.map(({ file, line, title, tests: [test] }) => ({
    name: `e2e/${file}:${line} › ${title}`,
    status: { expected: 'passed', skipped: 'skipped' }[test.status] ?? 'failed',
    message: firstLines(test.results[0]?.errors[0]?.message ?? test.annotations[0]?.description),
  })),
  ...suites.flatMap(playwrightResults),
];

function newReport(name, resultsOf) {
  const file = resolve('.cache/reports', `${name}.json`);
  rmSync(file, { force: true });
  const readTests = () => (existsSync(file) ? resultsOf(JSON.parse(readFileSync(file))) : []);
  return { file, readTests };
}

function unitTests(environment) {
  // One version for the run lets its processes share what they parse and draw.
  const env = { ...environment, CODE_VERSION: randomUUID() };
  const { file, readTests } = newReport('unit', vitestResults);
  const args = ['run', '--reporter=default', '--reporter=json', `--outputFile=${file}`];
  if (!isAll) args.push('--testNamePattern=^(?!.*@all)');
  if (isQuick) args.push('--exclude=**/*.integration.test.ts');
  return step('unit', installed('vitest', ...args), { env, readTests });
}

function endToEndTests(environment) {
  const { file, readTests } = newReport('end-to-end', playwrightResults);
  // As in vitest.config.ts, garbage is cheaper to collect seldom.
  const NODE_OPTIONS = `${environment.NODE_OPTIONS ?? ''} --max-semi-space-size=64`;
  const env = { ...environment, NODE_OPTIONS, PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  const args = ['test', '--reporter=list,json', ...(isAll ? [] : ['--grep-invert=@all'])];
  return step('end-to-end', installed('playwright', ...args), { env, readTests, isLive: true });
}

function list(heading, items) {
  if (items.length > 0) console.log(`\n${heading}`);
  for (const { name, message = '' } of items) {
    const lines = util.stripVTControlCharacters(message).replace(/^(.{0,200}).*/gm, '    $1');
    console.log(`  ${name}\n${lines}`.trimEnd());
  }
}

if (prepare('packages', ensurePackages) && (isQuick || prepare('compile', ensureCompiled))) {
  if (isAll) prepare('extras', ensureExtras);
  const environment = await testEnvironment();
  const [, isBuilt] = await Promise.all([unitTests(environment), projectChecks()]);
  if (isBuilt && prepare('browser', ensureChromium)) await endToEndTests(environment);
}

// Last, since a long log is often shown by its end alone.
const [passed, failed] = [withStatus('passed'), withStatus('failed')];
const skipped = withStatus('skipped').filter(({ name }) => isAll || !name.includes('@all'));
list('Skipped (.ci/run installs what these need):', skipped);
list('Failed:', failed);
console.log(`\n${passed.length} passed, ${failed.length} failed, ${skipped.length} skipped`);
process.exitCode = failed.length > 0 || (allowsNoSkips && skipped.length > 0) ? 1 : 0;
