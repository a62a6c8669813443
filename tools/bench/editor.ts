// How soon the preview follows typing, and how long Publish takes, on the package's own process.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { editorPaths, type CallInput, type CallName, type CallResult } from '#domain/editor-api.ts';
import { accountPaths, deskPaths } from '#server/paths.ts';
import { ensureCompiled } from '#tools/scripts/compile.js';
import { defaultEnvironment } from './builds.ts';
import { extraPosts } from './many-posts.ts';
import { summary } from './statistics.ts';

const name = 'posts/corporate-ai-safety.md';
const rounds = 5;
const password = randomUUID();

/** In milliseconds. Only Linux tells it. */
function cpuOf(pid?: number): number {
  const file = `/proc/${pid}/stat`;
  const fields = existsSync(file) ? readFileSync(file, 'utf8').split(' ') : [];
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

async function signIn(url: string): Promise<Record<string, string>> {
  const body = new URLSearchParams({ password });
  const answer = await fetch(url + accountPaths.password, {
    method: 'POST',
    body,
    redirect: 'manual',
  });
  const Cookie = answer.headers.getSetCookie()[0]?.replace(/;.*/, '') ?? '';
  const desk = await (await fetch(url + deskPaths.list, { headers: { Cookie } })).text();
  return { Cookie, 'X-Token': /name="token" value="(\w+)"/.exec(desk)?.[1] ?? '' };
}

async function measure(url: string, pid?: number): Promise<Record<string, string>> {
  const headers = await signIn(url);
  async function call<Name extends CallName>(
    method: Name,
    input?: CallInput<Name>,
  ): Promise<CallResult<Name>> {
    const body = JSON.stringify(input ?? {});
    const answer = await fetch(`${url}${editorPaths.api}/${method}`, {
      method: 'POST',
      headers,
      body,
    });
    if (!answer.ok) throw new Error(await answer.text());
    return (await answer.json()) as CallResult<Name>;
  }
  const times: Record<string, number[]> = {};
  async function timed(label: string, work: () => Promise<unknown>): Promise<void> {
    const [start, cpu] = [performance.now(), cpuOf(pid)];
    await work();
    (times[label] ??= []).push(performance.now() - start);
    (times[`${label}, CPU`] ??= []).push(cpuOf(pid) - cpu);
  }

  let { text = '', version } = await call('open', { name });
  async function type(): Promise<void> {
    const word = randomUUID();
    text += `\n${word}\n`;
    ({ version } = await call('save', { name, text, version }));
    const preview = await call('preview', { name });
    const page = await (await fetch(url + preview.url, { headers })).text();
    if (!page.includes(word)) throw new Error('The preview does not show what was typed.');
  }
  await call('overview');
  for (let round = 0; round < rounds; round++) {
    for (let word = 0; word < 3; word++) await timed('Preview', type);
    const ids = (await call('overview')).changes.map(({ id }) => id);
    await timed('Publish', () => call('publish', { ids }));
  }
  return Object.fromEntries(Object.entries(times).map(([label, all]) => [label, summary(all)]));
}

async function measureWith(posts: number): Promise<Record<string, string>> {
  await mkdir('.cache', { recursive: true });
  const scratch = resolve(await mkdtemp('.cache/bench-'));
  const contentDir = join(scratch, 'content');
  await cp('src/content', contentDir, { recursive: true });
  for (const [path, post] of Object.entries(extraPosts(posts)))
    await writeFile(join(contentDir, path), post);
  const own = { PORT: '0', DATA_DIR: join(scratch, 'data'), DESK_PASSWORD: password };
  const env = { ...defaultEnvironment(join(scratch, 'site'), contentDir), ...own };
  const server = spawn(process.execPath, ['lib/cli.js'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /is at (http:\S+)\//.exec(line)?.[1];
      if (url) return await measure(url, server.pid);
    }
    throw new Error('The server did not start.');
  } finally {
    server.kill();
    await exited;
    await rm(scratch, { recursive: true });
  }
}

if (!ensureCompiled()) throw new Error('The program does not compile.');
console.log('Milliseconds: the median, with the least and the greatest.');
console.table({ 'As it is': await measureWith(0), '500 posts': await measureWith(500) });
