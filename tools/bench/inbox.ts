// Measures the server and the export as the inbox grows. Each runs as the package's own process.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import type { Lead } from '#domain/lead.ts';
import { paths } from '#domain/paths.ts';
import { deskPaths } from '#server/desk/paths.ts';
import { toLine } from '#server/leads/line.ts';
import { linesFile } from '#server/node/data-files.ts';

const sizes = [10_000, 100_000];
const starts = 3;
const posts = 200;
const deskVisits = 11;
const clients = 50;
const password = randomUUID();
const program = resolve('.cache/bench-inbox/cli.js');

// Sampled, as the system's own figure for a process starts from that of its parent.
const printPeakMemory = `
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 20).unref();
  process.on('exit', () => console.log(sample()));`;

const newLead = (): Lead => ({
  id: randomUUID(),
  kind: 'contact',
  firstName: 'Test',
  lastName: 'Visitor',
  companyName: 'Example Ltd',
  email: 'visitor@example.com',
  message: 'We would like an audit of our support assistant before it goes live. '.repeat(3),
  page: '/services',
  submittedAt: new Date().toISOString(),
});

function run(folder: string, ...args: string[]): ChildProcessWithoutNullStreams {
  const settings = { PORT: '0', OUT_DIR: 'site', DATA_DIR: '.', LEADS_PER_MINUTE: '1000000' };
  return spawn(process.execPath, args, {
    cwd: folder,
    env: { ...settings, DESK_PASSWORD: password },
  });
}

async function serve(folder: string): Promise<{ url: string; stop: () => Promise<unknown> }> {
  const server = run(folder, program);
  const exited = once(server, 'exit');
  const [output] = await Promise.race([once(server.stdout, 'data'), exited]);
  const url = /(http:\S+)\//.exec(String(output))?.[1];
  if (!url) throw new Error(`The server did not start: ${await text(server.stderr)}`);
  return { url, stop: async () => server.kill() && exited };
}

async function ask(url: string, options?: RequestInit): Promise<void> {
  const response = await fetch(url, options);
  const answer = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${answer}`);
}

/** Does something so many times over, and gives the milliseconds of each, shortest first. */
async function timed(times: number, work: () => Promise<unknown>): Promise<number[]> {
  const results: number[] = [];
  while (results.length < times) {
    const start = performance.now();
    await work();
    results.push(performance.now() - start);
  }
  return results.sort((a, b) => a - b);
}

const at = (share: number, sorted: number[]): number =>
  sorted[Math.floor(sorted.length * share)] ?? NaN;

async function measureRequests(url: string): Promise<Record<string, number>> {
  const post = (): Promise<void> =>
    ask(url + paths.inbox, { method: 'POST', body: JSON.stringify(newLead()) });
  const body = new URLSearchParams({ password });
  const signedIn = await fetch(url + deskPaths.signIn, {
    method: 'POST',
    body,
    redirect: 'manual',
  });
  const headers = { Cookie: signedIn.headers.getSetCookie().join().replace(/;.*/, '') };
  if (!headers.Cookie) throw new Error('The desk refused its password');
  const desk = (query: string): Promise<number[]> =>
    timed(deskVisits, () => ask(url + deskPaths.list + query, { headers }));

  const latencies = await timed(posts, post);
  const rush = await timed(1, () =>
    Promise.all(Array.from({ length: clients }, () => timed(10, post))),
  );
  return {
    'Post, median ms': at(0.5, latencies),
    'Post, p95 ms': at(0.95, latencies),
    [`Posts a second, ${clients} clients`]: (clients * 10_000) / at(0, rush),
    'Desk’s first page, median ms': at(0.5, await desk('')),
    'Search with no match, median ms': at(0.5, await desk('?search=nobody')),
  };
}

async function measure(size: number, folder: string): Promise<Record<string, number>> {
  await mkdir(join(folder, 'site'));
  await writeFile(join(folder, 'site/site.json'), JSON.stringify({ version: 1, base: '/' }));
  const lines = Array.from({ length: size }, () => `${toLine(newLead())}\n`);
  await writeFile(linesFile(folder), lines.join(''), { flush: true });

  const startAndStop = async (): Promise<unknown> => (await serve(folder)).stop();
  const firstStart = await timed(1, startAndStop);
  // A virtual disk stays slow for some seconds after the import, which an inbox does only once.
  await sleep(size / 10);
  const laterStarts = await timed(starts, startAndStop);
  const server = await serve(folder);
  const flushes = await timed(21, () => appendFile(join(folder, 'probe'), '.', { flush: true }));
  const requests = await measureRequests(server.url).finally(server.stop);

  let bytes = NaN;
  const exported = await timed(1, async () => {
    const probe = `--import=data:text/javascript,${encodeURIComponent(printPeakMemory)}`;
    const command = run(folder, probe, program, 'leads', '--out', 'leads.csv');
    const [peak] = await Promise.all([text(command.stdout), once(command, 'exit')]);
    if (command.exitCode !== 0) throw new Error('The export failed');
    bytes = Number(peak);
  });

  return {
    'First start, with the import, ms': at(0, firstStart),
    'Start-up, median ms': at(0.5, laterStarts),
    'One flush of the disk, median ms': at(0.5, flushes),
    ...requests,
    'Export, ms': at(0, exported),
    'Export, peak MB': bytes / 1e6,
  };
}

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: 'tools/cli.ts', outDir: dirname(program), target: 'node20' },
});

const table: Record<string, Record<string, number>> = {};
for (const size of sizes) {
  const folder = await mkdtemp(join(tmpdir(), 'bench-inbox-'));
  const figures = await measure(size, folder).finally(() => rm(folder, { recursive: true }));
  for (const [name, value] of Object.entries(figures)) {
    (table[name] ??= {})[`${size} leads`] = Number(value.toFixed(value < 100 ? 1 : 0));
  }
}
console.log(`Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
console.table(table);
