import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { leadFile, toLine } from '#server/lead-file.ts';
import { openLeadStore } from '#server/lead-store.ts';
import { readInbox } from '#server/leads-csv.ts';
import {
  newLead,
  postLead,
  scratchFolder,
  serveFromCli,
  serveSite,
  storedIds,
  writeSite,
} from './server-fixtures.ts';

afterEach(() => void vi.restoreAllMocks());

/** What every open file inherits from, where a test can put a fault of the disk. */
async function disk() {
  const file = await open(new URL(import.meta.url));
  await file.close();
  return Object.getPrototypeOf(file) as FileHandle;
}

test('repeats are dropped, at the same moment and after a restart', async () => {
  const lead = newLead({ message: 'A line separator\u2028is not the end of a line' });
  const { url, dataDir, close } = await serveSite();
  const responses = await Promise.all(Array.from({ length: 20 }, () => postLead(url, lead)));
  await close();
  responses.push(await postLead((await serveSite({ dataDir })).url, lead));

  for (const response of responses) expect(await response.json()).toEqual({ id: lead.id });
  expect(storedIds(dataDir)).toEqual([lead.id]);
});

test('a last line torn at any byte costs no other lead, and its retry is stored once', async () => {
  const [before, torn, after] = [newLead(), newLead({ companyName: 'Łódź' }), newLead()];
  const line = Buffer.from(toLine(torn));
  const dataDir = scratchFolder();
  for (let length = 0; length <= line.length; length += 1) {
    writeFileSync(leadFile(dataDir), toLine(before));
    appendFileSync(leadFile(dataDir), line.subarray(0, length));
    const store = await openLeadStore(dataDir);
    await Promise.all([store.add(torn), store.add(after)]);
    expect(storedIds(dataDir), `${length} bytes`).toEqual([before.id, torn.id, after.id]);
  }
});

test.each([0, 40, -1])(
  'a disk that fills at byte %i gives 503, and a retry is stored',
  async (end) => {
    const { url, dataDir } = await serveSite();
    const log = vi.spyOn(console, 'error').mockReturnValue();
    vi.spyOn(await disk(), 'appendFile').mockImplementationOnce(async (text) => {
      appendFileSync(leadFile(dataDir), (text as string).slice(0, end));
      throw new Error('ENOSPC: no space left on device');
    });
    const [lead, next] = [newLead(), newLead()];

    expect((await postLead(url, lead)).status).toBe(503);
    expect(log).toHaveBeenCalledWith(expect.stringContaining('no space left'));
    expect((await postLead(url, lead)).status).toBe(200);
    expect((await postLead(url, next)).status).toBe(200);
    expect(storedIds(dataDir)).toEqual([lead.id, next.id]);
  },
);

test('a write that was not flushed is not acknowledged, and is made again', async () => {
  const { url, dataDir } = await serveSite();
  vi.spyOn(console, 'error').mockReturnValue();
  vi.spyOn(await disk(), 'datasync').mockRejectedValueOnce(new Error('EIO: i/o error'));
  const lead = newLead();

  expect((await postLead(url, lead)).status).toBe(503);
  expect((await postLead(url, lead)).status).toBe(200);
  expect(storedIds(dataDir)).toEqual([lead.id, lead.id]);
  expect((await readInbox(dataDir)).leads).toMatchObject([lead]);
});

test.each([
  ['moves the file', (folder: string) => renameSync(leadFile(folder), join(folder, 'old.jsonl'))],
  ['empties the file', (folder: string) => writeFileSync(leadFile(folder), '')],
  ['deletes the folder', (folder: string) => rmSync(folder, { recursive: true })],
])('a new lead is kept after the owner %s under a running server', async (_, tidy) => {
  const { url, dataDir } = await serveSite();
  await postLead(url, newLead());
  tidy(dataDir);
  const lead = newLead();
  await postLead(url, lead);
  expect(storedIds(dataDir)).toEqual([lead.id]);
});

test('with 50 clients posting to a server that is killed, each lead is there once', async () => {
  const folder = scratchFolder();
  const dataDir = join(folder, '.data');
  const settings = { OUT_DIR: writeSite(join(folder, 'dist')), LEADS_PER_MINUTE: '1000000' };
  let server = await serveFromCli(folder, settings);
  const acknowledged: string[] = [];
  let brokenPosts = 0;
  let isPosting = true;

  async function isDelivered(lead: unknown) {
    return postLead(server.url, lead)
      .then(async (response) => (await response.text()).includes('"id"'))
      .catch(() => false);
  }

  // Only a lead that got no answer is sent again, so one acknowledged too early would be missing.
  const clients = Array.from({ length: 50 }, async () => {
    while (isPosting) {
      const lead = newLead();
      while (!(await isDelivered(lead))) {
        brokenPosts += 1;
        const dead = server;
        while (server === dead) await sleep(10);
      }
      acknowledged.push(lead.id);
    }
  });

  for (let kills = 0; kills < 3; kills += 1) {
    const target = acknowledged.length + 200;
    while (acknowledged.length < target) await sleep(1);
    await server.stop('SIGKILL');
    server = await serveFromCli(folder, settings);
  }
  isPosting = false;
  await Promise.all(clients);

  expect(brokenPosts).toBeGreaterThanOrEqual(50);
  expect(storedIds(dataDir).toSorted()).toEqual(acknowledged.toSorted());
});
