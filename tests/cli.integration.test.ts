import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withProgress } from '#cli/build.ts';
import {
  newLead,
  postLead,
  runCli,
  scratchFolder,
  serveFromCli,
  storedIds,
  writeSite,
} from './server-fixtures.ts';

test('it serves the site, and meanwhile prints, backs up and erases its leads', async () => {
  const folder = scratchFolder();
  const server = await serveFromCli(folder, { OUT_DIR: writeSite(scratchFolder(), '/sub/') });
  const lead = newLead({ companyName: 'ООО Ромашка' });
  expect(await (await fetch(`${server.url}/about`)).text()).toBe('about.html');
  await postLead(server.url, lead);

  const printed = await runCli(folder, ['leads', '--semicolons']);
  expect(printed).toMatchObject({ status: 0, stderr: '' });
  expect(printed.stdout).toContain('"Visitor";"ООО Ромашка"');

  await runCli(folder, ['leads', '--format', 'jsonl', '--out', 'leads.txt']);
  expect(JSON.parse(readFileSync(join(folder, 'leads.txt'), 'utf8'))).toMatchObject(lead);

  await runCli(folder, ['leads', '--backup', 'leads.db']);
  expect((await runCli(folder, ['leads', '--erase', lead.email])).stdout).toContain(
    'Erased 1 lead',
  );
  expect(await storedIds(folder)).toEqual([lead.id]);
  expect(await storedIds(join(folder, '.data'))).toEqual([]);
  expect(await server.stop('SIGTERM')).toBe(0);
});

test('with no leads, it says where it looked, which .env can set', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), '\uFEFFDATA_DIR="my leads"\r\n');
  const { status, stderr } = await runCli(folder, ['leads']);
  expect(status).toBe(0);
  expect(stderr).toMatch(/no leads in .*my leads.leads\.db/);
});

test.each([
  [['--help'], /serve +Publish and serve the site.*leads +Export/s],
  [['leads', '--help'], /--semicolons.*npm run leads/s],
  [['help', 'leads'], /--semicolons/],
])('%j gives help', async (args, help) => {
  const { status, stdout } = await runCli(scratchFolder(), args);
  expect(status).toBe(0);
  expect(stdout).toMatch(help);
});

test.each([
  [['help', 'lead'], {}, "unknown command 'lead'\n(Did you mean leads?)"],
  [['leads', '--semicolon'], {}, "unknown option '--semicolon'\n(Did you mean --semicolons?)"],
  [['--port', '80'], {}, "unknown option '--port'"],
  [['leads', '--erase', 'a@example.com', '--out', 'a'], {}, '--erase takes no other option'],
  [[], { PORT: 'eighty' }, 'PORT must be a whole number'],
])('%j with %j fails with a plain message', async (args, settings, message) => {
  const { status, stderr } = await runCli(scratchFolder(), args, settings);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('progress is one line that a terminal rewrites and clears, and a few lines in a log', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  async function shownIn(isTTY: boolean) {
    let shown = '';
    const write = (text: string) => Boolean((shown += text));
    await withProgress(
      async (report) => {
        for (let done = 1; done <= 12; done++) {
          vi.advanceTimersByTime(1000);
          report('Pages', done, 12);
        }
      },
      { isTTY, write },
    );
    return shown;
  }
  expect(await shownIn(false)).toBe('Pages: 5 of 12\nPages: 10 of 12\n');
  const lines = (await shownIn(true)).split('\r\x1b[K');
  expect(lines.slice(-3)).toEqual(['Pages: 11 of 12', 'Pages: 12 of 12', '']);
});
