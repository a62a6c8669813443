// Measures the inbox's start-up and its answers to posts as its file grows.
import { randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Lead } from '#domain/lead.ts';
import { paths } from '#domain/paths.ts';
import { leadFile, toLine } from '#server/lead-file.ts';
import { startServer } from '#server/server.ts';

const sizes = [0, 10_000, 100_000];
const rounds = 5;
const singlePosts = 200;
const clients = 50;
const postsPerClient = 10;

interface Round {
  size: number;
  startUp: number;
  latencies: number[];
  perSecond: number;
}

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

/** Posts leads one after another, and gives each one's milliseconds. */
async function post(url: string, count: number): Promise<number[]> {
  const latencies: number[] = [];
  while (latencies.length < count) {
    const body = JSON.stringify(newLead());
    const start = performance.now();
    const response = await fetch(url + paths.inbox, { method: 'POST', body });
    const answer = await response.text();
    if (!response.ok) throw new Error(`The inbox answered ${response.status}: ${answer}`);
    latencies.push(performance.now() - start);
  }
  return latencies;
}

async function measure(size: number): Promise<Round> {
  const dataDir = await mkdtemp(join(tmpdir(), 'bench-inbox-'));
  const root = join(dataDir, 'site');
  await mkdir(root);
  await writeFile(join(root, 'site.json'), JSON.stringify({ version: 1, base: '/' }));
  const lines = Array.from({ length: size }, () => toLine(newLead()));
  await writeFile(leadFile(dataDir), lines.join(''), { flush: true });

  const start = performance.now();
  const server = await startServer({ root, dataDir, port: 0, leadsPerMinute: Infinity });
  const startUp = performance.now() - start;
  try {
    const latencies = await post(server.url, singlePosts);
    const rush = performance.now();
    await Promise.all(Array.from({ length: clients }, () => post(server.url, postsPerClient)));
    const perSecond = (clients * postsPerClient * 1000) / (performance.now() - rush);
    return { size, startUp, latencies, perSecond };
  } finally {
    await server.close();
    await rm(dataDir, { recursive: true });
  }
}

function percentile(values: number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
  return Number(value?.toFixed(1));
}

function summarise(size: number, results: Round[]): Record<string, number> {
  const own = results.filter((result) => result.size === size);
  const latencies = own.flatMap((result) => result.latencies);
  const median = (figure: 'startUp' | 'perSecond'): number => {
    const values = own.map((result) => result[figure]);
    return percentile(values, 0.5);
  };
  return {
    'Leads in the file': size,
    'Start-up, ms': median('startUp'),
    'Post, median ms': percentile(latencies, 0.5),
    'Post, p95 ms': percentile(latencies, 0.95),
    [`Posts a second, ${clients} clients`]: Math.round(median('perSecond')),
  };
}

// One round warms the code up; then the sizes take turns, so that noise falls on all alike.
await measure(0);
const results: Round[] = [];
for (let round = 0; round < rounds; round += 1) {
  for (const size of sizes) results.push(await measure(size));
}
console.log(`Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
console.table(sizes.map((size) => summarise(size, results)));
