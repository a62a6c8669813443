// The package as an owner gets it: packed, and installed in an empty folder.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { allFiles } from '#publisher/places.ts';
import { runCheck } from './support/dashboard.ts';
import { dashboardPath, getReport } from './support/results.ts';
import { expect, hydrated, test } from './support/test.ts';

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** From a copy, since packing writes to lib/. */
function pack(folder: string) {
  const isSource = (path: string) =>
    !/^(\.(git|cache|data|env)|node_modules|test-results)$/.test(basename(path));
  cpSync('.', folder, { recursive: true, filter: isSource });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  return join(folder, run(folder, 'npm', 'pack', '--silent'));
}

test('the package gives a renamed firm its site and its PDF, without Vite @all', async ({
  page,
}) => {
  test.setTimeout(300_000);
  const scratch = mkdtempSync(join(tmpdir(), 'package-'));
  const folder = join(scratch, 'firm');
  mkdirSync(folder);
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', pack(join(scratch, 'checkout')));
  expect(existsSync(join(folder, 'node_modules/vite'))).toBe(false);
  const installed = join(folder, 'node_modules/plumbline');
  const stamps = () =>
    allFiles(installed).map((path) => [path, statSync(join(installed, path)).mtimeMs]);
  const before = stamps();

  run(folder, 'npx', '--no', 'plumbline', 'init');
  const firm = join(folder, 'content/firm.yaml');
  writeFileSync(firm, readFileSync(firm, 'utf8').replace(/^name:.*/m, 'name: Nordlicht Audit'));
  const server = spawn(process.execPath, [join(installed, 'lib/cli.js')], {
    cwd: folder,
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /site is at (\S+)\//.exec(line)?.[1];
      if (!url) continue;
      await page.goto(url + dashboardPath);
      break;
    }
    await hydrated(page);
    await runCheck(page);
    expect((await getReport(page)).pdf.text).toContain('Nordlicht Audit');
    expect(stamps()).toEqual(before);
  } finally {
    server.kill();
    await once(server, 'exit');
    rmSync(scratch, { recursive: true });
  }
});
