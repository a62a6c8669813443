import { readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { databaseFile, erasedFile } from '#server/node/data-files.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import {
  newLead,
  password,
  postLead,
  scratchFolder,
  serveSite,
  signIn,
  writeSite,
} from '../server-fixtures.ts';
import { startEndpoint } from '../support/receivers.ts';
import { startWorker } from '../support/worker.ts';

const fixture = readFileSync('tests/fixtures/inbox-v1.sql', 'utf8');
const statements = (fixture.match(/^(?!--).+/gm) ?? []).map((text) => ({ text, values: [] }));
const [handled, spam, erased, waiting] = [1, 2, 3, 4].map(
  (number) => `00000000-0000-4000-8000-00000000000${number}`,
);

async function openOnNode(webhook: string) {
  const dataDir = scratchFolder();
  await openSqlite(databaseFile(dataDir)).run(...statements);
  writeFileSync(erasedFile(dataDir), `\n{"version":1,"id":"${erased}"}`);
  return (await serveSite({ dataDir, deskPassword: password, webhook: { url: webhook } })).url;
}

async function openOnWorker(webhook: string) {
  const settings = { DESK_PASSWORD: password, FORWARD_WEBHOOK_URL: webhook };
  const worker = await startWorker(writeSite(scratchFolder()), settings);
  onTestFinished(worker.close);
  await worker.database.run(...statements);
  await worker.runSchedule();
  return worker.url;
}

export function upgradeTests(name: 'Node' | 'Cloudflare') {
  test('that version 1.1 wrote opens whole, and is searched by today’s rules', async () => {
    const webhook = await startEndpoint();
    onTestFinished(webhook.close);
    const url = await (name === 'Node' ? openOnNode : openOnWorker)(webhook.url);
    const desk = await signIn(url);
    const listed = async (query: string) => (await desk.read(query)).match(/(?<=\/leads\/)[\w-]+/g);
    await postLead(url, newLead({ id: erased }));

    expect(await listed('?view=new')).toEqual([waiting]);
    expect(await listed('?view=handled')).toEqual([handled]);
    expect(await listed('?view=spam')).toEqual([spam]);
    expect(await listed('?search=Lukasz+Mueller')).toEqual([handled]);
    expect(await listed('?search=O’Brien+info@bücher.example')).toEqual([waiting]);
    expect(await desk.read('/sources')).toContain('0 won, of 2 leads');
    expect(await desk.read(`/leads/${handled}`)).toContain('Sent 30.12.2026, 07:49');

    await expect.poll(() => webhook.requests.length).toBe(1);
    expect(webhook.requests[0].body).toContain(waiting);
  });
}
