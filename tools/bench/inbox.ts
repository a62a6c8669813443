// Measures the server and the export as the inbox grows. Each runs as the package's own process.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureCompiled } from '#tools/scripts/compile.js';
import type { Lead } from '#domain/lead.ts';
import { paths } from '#domain/paths.ts';
import type { SiteFile } from '#domain/site-file.ts';
import { accountPaths, deskPaths } from '#server/paths.ts';
import { lineVersion } from '#server/leads/line.ts';
import { linesFile } from '#server/node/data-files.ts';
import { median, quantile } from './statistics.ts';

/** `npm run bench:inbox -- 10000` measures that size alone. */
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000];
const starts = 3;
const posts = 200;
const deskVisits = 11;
const junkLeads = 5000;
const clients = 50;
const postsPerClient = 10;
const password = randomUUID();
const program = resolve('lib/cli.js');

// Sampled, because the peak that the system reports for a process starts at its parent's.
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

const senders = 5000;
const firstId = randomUUID();

/** Three years of leads from many places, a tenth of them worked on and a tenth registrations. */
function pastLead(index: number, size: number): object {
  const receivedAt = new Date(Date.now() - (1 - index / size) * 1095 * 86_400_000).toISOString();
  const utm = { utm_source: `source-${index % 7}`, utm_campaign: `campaign-${index % 11}` };
  const event = { id: `event-${Math.floor((index / size) * 10)}`, name: 'An event' };
  const work = {
    owner: 'Owner',
    followUp: receivedAt.slice(0, 10),
    outcome: index % 3 ? 'lost' : 'won',
    notes: [{ at: receivedAt, by: 'Owner', text: 'Called, and sent an offer.' }],
  };
  return {
    version: lineVersion,
    receivedAt,
    ...newLead(),
    email: `visitor${index % senders}@example.com`,
    source: { landingPage: `/page-${index % 29}`, ...(index % 3 && { utm }) },
    ...(index === 0 && { id: firstId }),
    ...(index % (size / junkLeads) === 0 && { lastName: 'Junk' }),
    ...(index % 10 === 1 && { work }),
    ...(index % 10 === 3 && { kind: 'registration', event }),
  };
}

const deskPages = {
  'Desk’s first page': '',
  'Desk’s 300th page': '?page=300',
  Mine: '?view=mine',
  Due: '?view=due',
  'A lead': `/leads/${firstId}`,
  Sources: '/sources',
  Events: '/events',
  'An event’s registrations': '?event=event-9',
  'Search with no match': '?search=nobody',
  'Search for one sender': '?search=visitor7@example.com',
  'Search that matches all': '?search=audit',
};

function run(folder: string, ...args: string[]): ChildProcessWithoutNullStreams {
  const settings = { PORT: '0', OUT_DIR: 'site', DATA_DIR: '.', LEADS_PER_MINUTE: '1000000' };
  return spawn(process.execPath, args, {
    cwd: folder,
    env: { ...settings, DESK_PASSWORD: password },
  });
}

async function serve(folder: string): Promise<{ url: string; stop: () => Promise<unknown> }> {
  const server = run(folder, program, 'serve', '--as-built');
  const exited = once(server, 'exit');
  const [output] = await Promise.race([once(server.stdout, 'data'), exited]);
  const url = /(http:\S+)\//.exec(String(output))?.[1];
  if (!url) throw new Error(`The server did not start: ${await text(server.stderr)}`);
  return { url, stop: async () => server.kill() && exited };
}

/** Gives the address at which the request ended. */
async function ask(url: string, options?: RequestInit): Promise<string> {
  const response = await fetch(url, options);
  const answer = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${answer}`);
  return response.url;
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function timesOf(count: number, work: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) times.push(await timeOf(work));
  return times;
}

async function measureRequests(url: string): Promise<Record<string, number>> {
  const post = (): Promise<string> =>
    ask(url + paths.inbox, { method: 'POST', body: JSON.stringify(newLead()) });
  const body = new URLSearchParams({ password });
  const signedIn = await fetch(url + accountPaths.password, {
    method: 'POST',
    body,
    redirect: 'manual',
  });
  const headers = { Cookie: signedIn.headers.getSetCookie().join().replace(/;.*/, '') };
  if (!headers.Cookie) throw new Error('The desk refused its password');
  const firstPage = await (await fetch(url + deskPaths.list, { headers })).text();
  const token = /name="token" value="(\w+)"/.exec(firstPage)?.[1] ?? '';
  const desk = (query: string): Promise<number[]> =>
    timesOf(deskVisits, () => ask(url + deskPaths.list + query, { headers }));

  async function binJunk(): Promise<void> {
    const body = new URLSearchParams({ token, status: 'bin', all: '1', latest: '1000000' });
    const end = await ask(`${url}${deskPaths.list}?search=junk`, {
      method: 'POST',
      body,
      headers,
    });
    if (!end.endsWith(`count=${junkLeads}`)) throw new Error('The junk is still there');
  }

  const latencies = await timesOf(posts, post);
  const rush = await timeOf(() =>
    Promise.all(Array.from({ length: clients }, () => timesOf(postsPerClient, post))),
  );
  const pages: Record<string, number> = {};
  for (const [name, query] of Object.entries(deskPages)) {
    pages[`${name}, median ms`] = median(await desk(query));
  }
  return {
    'Post, median ms': median(latencies),
    'Post, p95 ms': quantile(latencies, 0.95),
    [`Posts a second, ${clients} clients`]: (clients * postsPerClient * 1000) / rush,
    ...pages,
    [`${junkLeads} junk leads to the bin, ms`]: await timeOf(binJunk),
  };
}

async function measure(size: number, folder: string): Promise<Record<string, number>> {
  await mkdir(join(folder, 'site'));
  const site: SiteFile = {
    version: 1,
    base: '/',
    url: 'http://localhost',
    name: 'Firm',
    timeZone: 'UTC',
    practices: { isEmailed: false, hasWebhook: false, hasHubSpot: false },
  };
  await writeFile(join(folder, 'site/site.json'), JSON.stringify(site));
  const lines = Array.from(
    { length: size },
    (_, index) => `${JSON.stringify(pastLead(index, size))}\n`,
  );
  await writeFile(linesFile(folder), lines.join(''), { flush: true });

  const startAndStop = async (): Promise<unknown> => (await serve(folder)).stop();
  const firstStart = await timeOf(startAndStop);
  // A virtual disk stays slow for some seconds after the import, which an inbox does only once.
  await sleep(size / 10);
  const laterStarts = await timesOf(starts, startAndStop);
  const server = await serve(folder);
  // The desk and the editor load a second after the start.
  await sleep(3000);
  const flushes = await timesOf(21, () => appendFile(join(folder, 'probe'), '.', { flush: true }));
  const requests = await measureRequests(server.url).finally(server.stop);

  let bytes = NaN;
  const exported = await timeOf(async () => {
    const probe = `--import=data:text/javascript,${encodeURIComponent(printPeakMemory)}`;
    const command = run(folder, probe, program, 'leads', '--out', 'leads.csv');
    const [peak] = await Promise.all([text(command.stdout), once(command, 'exit')]);
    if (command.exitCode !== 0) throw new Error('The export failed');
    bytes = Number(peak);
  });

  return {
    'First start, with the import, ms': firstStart,
    'Start-up, median ms': median(laterStarts),
    'One flush of the disk, median ms': median(flushes),
    ...requests,
    'Export, ms': exported,
    'Export, peak MB': bytes / 1e6,
  };
}

if (!ensureCompiled()) process.exit(1);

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
