import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { exportLines } from '#server/leads/export.ts';
import { sql } from '#server/store/database.ts';
import { importLines } from '#server/store/leads.ts';
import { newLead } from '../server-fixtures.ts';
import { app, desk, post, stored } from './platform.ts';

const listed = async (query = '') => (await desk.read(query)).match(/(?<=\/leads\/)[\w-]+/g) ?? [];
const save = ({ id }, fields: object, query = '') => desk.post(`/leads/${id}/work${query}`, fields);
const receivedAt = new Date().toISOString();

async function add(...changes: object[]) {
  const leads = changes.map((change) => ({ ...newLead(change), receivedAt }));
  await importLines(
    app.database,
    leads.map((lead) => JSON.stringify(lead)),
  );
  return leads;
}

export function deskWorkTests(name: 'Node' | 'Cloudflare') {
  test('work on a lead is searched, exported and erased with it', async () => {
    const [lead] = await add({}, {});
    const note = '=Rang <b>Müller</b>';
    const fields = { owner: 'Owner', followUp: '2099-03-04', outcome: 'won', note };
    for (const _ of ['tap', 'second tap']) await save(lead, fields);

    expect((await desk.read(`/leads/${lead.id}`)).split('Rang &lt;b&gt;')).toHaveLength(2);
    for (const word of ['mueller', 'owner', '04.03.2099', 'won']) {
      expect(await listed(`?search=${word}`)).toEqual([lead.id]);
    }
    expect(await desk.read('/leads.csv')).toMatch(/"Owner","2099-03-04","won","\d[^"]*: =Rang/);

    const lines = (await text(exportLines(app.database))).trim().split('\n');
    await app.database.run(sql`DELETE FROM leads`);
    await importLines(app.database, lines);
    expect(await listed('?search=mueller+won')).toEqual([lead.id]);
    expect((await stored())[0]).toEqual(lead);

    await desk.post(`/leads/${lead.id}/erase?only`);
    expect(JSON.stringify(await app.database.run(sql`SELECT * FROM leads`))).not.toMatch(/rang/i);
  });

  test('a note is not lost to a move, or to a sign-in that has ended', async () => {
    const [lead] = await add({});
    const move = (fields, headers?) =>
      desk.post(
        `/leads/${lead.id}/status`,
        { status: 'handled', note: 'Rang <b>', ...fields },
        headers,
      );
    for (const refused of [await move({ followUp: '0027-01-01' }), await move({}, { Cookie: '' })])
      expect(await refused.text()).toMatch(/othing (is|was) saved.*Rang &lt;b&gt;/s);
    expect(await listed('?view=handled')).toEqual([]);
    await move({});
    expect(await listed('?view=handled&search=rang')).toEqual([lead.id]);
  });

  test('lists what is due by its date, until an outcome ends it', async () => {
    const [first, second, later] = await add({}, {}, {});
    await save(first, { followUp: '2025-01-01' });
    await save(second, { followUp: '2025-01-02' });
    await save(later, { followUp: '2099-01-01' });
    expect(await listed('?view=due')).toEqual([first.id, second.id]);
    await save(first, { followUp: '2025-01-01', followUpWas: '2025-01-01', outcome: 'lost' });
    expect(await listed('?view=due')).toEqual([second.id]);
  });

  test('an owner alone leaves a lead new, and a page opened before that does not undo it', async () => {
    const lead = newLead();
    await post(lead);
    await save(lead, { owner: 'Owner' });
    expect(await listed('?view=new')).toEqual([lead.id]);
    await save(lead, { owner: '', ownerWas: '', note: 'Rang' });
    expect(await desk.read('?view=handled')).toContain('With <bdi>Owner');
    expect(await listed('?view=mine')).toEqual(name === 'Node' ? [lead.id] : []);
    expect((await desk.read()).includes('>Mine')).toBe(name === 'Node');
    expect((await save(lead, { owner: 'Anyone' })).status).toBe(name === 'Node' ? 400 : 303);
  });

  test.each([
    [{ followUp: '0027-01-01', note: 'Kept' }, 'a year of four digits'],
    [{ followUp: '2027-02-30', note: 'Kept' }, 'Give a date'],
    [{ note: `Kept${'é'.repeat(5000)}` }, 'A note takes'],
  ])('a mistake is named, and the note stays in the form (%#)', async (fields, cause) => {
    const [lead] = await add({});
    const page = await (await save(lead, fields)).text();
    expect(page).toContain(cause);
    expect(page).toContain(`${fields.note}</textarea`);
    expect(await listed('?search=kept')).toEqual([]);
  });

  test('a lead shows its sender’s others, and each action keeps the place in the list', async () => {
    const [lead, same] = await add({ email: 'a@example.org' }, { email: 'A@example.org' }, {});
    const place = 'view=new&search=a&page=2';
    const page = await desk.read(`/leads/${lead.id}?${place}`);
    expect(page.match(/(?<=<li> <a href="\/desk\/leads\/)[\w-]+/g)).toEqual([same.id]);
    expect(page).toContain(`href="/desk?${place.replaceAll('&', '&amp;')}#lead-${lead.id}"`);
    for (const action of ['work', 'status', 'erase']) {
      const answer = await desk.post(`/leads/${lead.id}/${action}?${place}`, { status: 'handled' });
      expect(answer.headers.get('Location')).toMatch(/view=new&search=a&.*page=2/);
    }
  });

  test('a search that matches too many to count is still listed, and moved whole', async () => {
    for (const count of [500, 501]) await add(...Array(count).fill({ message: 'Cheap pills' }));
    const [real] = await add({});
    expect(await desk.read('?search=pills')).toContain('Select all that match');
    expect(await listed('?search=pills&page=34')).toHaveLength(11);
    await desk.post('?search=pills', { status: 'bin', all: 0, latest: 9999 });
    expect(await listed()).toEqual([real.id]);
  });

  test('the sources count leads and wins, and leave out spam and the bin', async () => {
    const source = (utm_source: string) => ({
      source: { landingPage: '/fr/', utm: { utm_source, utm_campaign: '<spring>' } },
    });
    const direct = { kind: 'report', source: { landingPage: '/' } };
    const spam = { ...source('news'), trap: 'x' };
    const [won, binned] = await add(source('News'), source('news'), source('news'), spam, direct);
    await importLines(app.database, [JSON.stringify({ ...newLead(), receivedAt: '2020-01-01' })]);
    for (const lead of [won, binned]) await save(lead, { outcome: 'won' });
    await desk.post(`/leads/${binned.id}/status`, { status: 'bin' });

    const page = await desk.read('/sources');
    const rows = page.matchAll(/<bdi>(.*?)<\/bdi>.*?<td>(\d+)<\/td> <td>(\d+)/g);
    expect(Array.from(rows, (row) => row.slice(1).join(' '))).toEqual([
      'news 2 1',
      'Direct 1 0',
      'Not recorded 1 0',
      '&lt;spring&gt; 2 1',
      'No campaign 1 0',
      'Not recorded 1 0',
      '/fr/ 2 1',
      '/ 1 0',
      'Not recorded 1 0',
      'Message 3 1',
      'Report request 1 0',
      expect.stringMatching(/^\w+ \d{4} 3 1$/),
      'Earlier 1 0',
    ]);
  });

  test('each event has its registrations, as CSV too', async () => {
    const of = (id: string) => ({ kind: 'registration', event: { id, name: `Forum ${id}` } });
    const [first, second] = await add(of('a'), of('a'), { ...of('a'), trap: 'x' }, of('b'), {});
    expect(await desk.read('/events')).toMatch(/event=a"><bdi>Forum a<[^,]*?2 registrations/);
    expect(await listed('?event=a')).toEqual([second.id, first.id]);
    const csv = await desk.read('/leads.csv?event=a');
    expect(csv.match(/[\da-f-]{36}/g)).toEqual([first.id, second.id]);
  });
}
