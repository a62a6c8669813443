import { expect, test } from 'vitest';
import { toLine } from '#server/leads/line.ts';
import { sql } from '#server/store/database.ts';
import { importLines } from '#server/store/leads.ts';
import { newLead } from '../server-fixtures.ts';
import { app, desk, forwarded, forwardsWhere, post, stored, tryAgainNow } from './platform.ts';

const listed = async (query = '') => (await desk.read(query)).match(/(?<=\/leads\/)[\w-]+/g) ?? [];

export function deskLeadTests() {
  test('lists the newest first, thirty to a page, and searches whatever the case or accent', async () => {
    const leads = Array.from({ length: 31 }, (_, minutes) => ({
      ...newLead({ companyName: minutes === 7 ? 'Zürich 100% Rück' : 'Other' }),
      receivedAt: new Date(Date.now() - minutes * 60_000).toISOString(),
    }));
    await importLines(
      app.database,
      leads.map((lead) => JSON.stringify(lead)),
    );

    expect([...(await listed('')), ...(await listed('?page=2'))]).toEqual(
      leads.map(({ id }) => id),
    );
    expect(await listed('?page=2')).toHaveLength(1);
    expect(await listed('?search=RUCK+zür')).toEqual([leads[7].id]);
    expect(await listed('?search=%25')).toEqual([leads[7].id]);
    expect(await listed(`?search=${'long'.repeat(50)}&page=x&view=y`)).toEqual([]);
  });

  test('a visitor’s text stays text on its pages and in the CSV', async () => {
    const markup = '"><img src=x onerror=alert(1)>';
    const lead = newLead({
      firstName: markup,
      companyName: `=1+1${markup}`,
      email: 'a?bcc=b&c@example.com',
      message: `</pre>${markup}`,
      page: `/${markup}`,
      assessment: { source: 'sample', url: markup, answers: markup },
      source: { landingPage: markup, referrer: markup, utm: { [markup]: markup } },
    });
    await post(lead);

    for (const path of ['', `/leads/${lead.id}`, `?search=${encodeURIComponent(markup)}`]) {
      expect(await desk.read(path)).toContain('&quot;&gt;&lt;img');
      expect(await desk.read(path)).not.toContain('<img');
    }
    expect(await desk.read(`/leads/${lead.id}`)).toContain('"mailto:a%3Fbcc%3Db%26c@example.com"');
    expect(await desk.read('/leads.csv?semicolons')).toContain(`"Visitor";"'=1+1`);
  });

  test('erases all of one mailbox’s leads, the bin’s too, and no retry brings them back', async () => {
    const [first, spam, binned, other] = [
      newLead({ email: 'mira@xn--bcher-kva.example' }),
      newLead({ email: 'MIRA@Bücher.example', trap: 'x' }),
      newLead({ email: 'mira@bücher.example' }),
      newLead({ email: 'samira@bücher.example' }),
    ];
    for (const lead of [first, spam, binned, other]) await post(lead);
    await desk.post(`/leads/${binned.id}/status`, { status: 'bin' });
    expect(await desk.read(`/leads/${first.id}`)).toContain('<bdi>mira@bücher.example');
    expect(await desk.read('/leads.csv')).not.toContain('xn--');
    expect(await desk.read(`/leads/${first.id}/erase`)).toContain('Erase 3 leads?');

    // A double tap, and then a late third.
    const tap = () => desk.post(`/leads/${first.id}/erase`, { count: 3 });
    for (const response of [...(await Promise.all([tap(), tap()])), await tap()]) {
      expect(response.headers.get('Location')).toBe('/desk?done=erased&count=3');
    }

    expect(await (await post(first)).json()).toEqual({ id: first.id });
    expect(await stored()).toMatchObject([{ id: other.id }]);
    expect(await forwardsWhere(sql`lead_id = ${first.id}`)).toBe(0);
    expect((await desk.get(`/leads/${first.id}`)).status).toBe(404);
  });

  test('erases one lead, and leaves its sender’s others', async () => {
    const [first, second] = [newLead(), newLead()];
    for (const lead of [first, second]) await post(lead);
    expect(await desk.read(`/leads/${first.id}/erase?only`)).toContain('Erase this lead?');
    await desk.post(`/leads/${first.id}/erase?only`);
    expect(await listed()).toEqual([second.id]);
  });

  test('moves a whole search to the bin and back, but for a lead that came since', async () => {
    const junk = Array.from({ length: 150 }, () => newLead({ message: 'Cheap pills' }));
    const [real, late] = [newLead(), newLead({ message: 'We audit pills' })];
    await importLines(
      app.database,
      [real, ...junk].map((lead) => toLine(lead)),
    );
    const page = await desk.read('?search=pills');
    expect(page).toContain('Select all 150 leads');
    const latest = /name="latest" value="(\d+)"/.exec(page)?.[1];
    await post(late);

    for (const _ of ['tap', 'second tap']) {
      const response = await desk.post('?search=pills', { status: 'bin', all: 150, latest });
      expect(response.headers.get('Location')).toBe('/desk?search=pills&done=bin&count=150');
    }
    expect(await listed()).toEqual([late.id, real.id]);
    expect(await desk.read('?search=cheap')).toContain('See 150 leads in the bin');
    expect((await desk.read('/leads.csv')).match(/"bin"/g)).toHaveLength(150);

    await desk.post('?view=bin', { status: 'back', all: 150, latest });
    expect(await desk.read()).toContain('All <span>152</span>');
  });

  test('a selection in the bin is not forwarded, until it is put back', async () => {
    app.webhook.answer = { status: 503, body: '' };
    const leads = [newLead(), newLead(), newLead()];
    for (const lead of leads) await post(lead);
    await forwarded();
    const ids = leads.map(({ id }) => id);
    const move = (status: string) =>
      desk.post('', [
        ['status', status],
        ['latest', '3'],
        ['id', ids[0]],
        ['id', ids[1]],
      ]);
    const isSent = sql`channel = 'webhook' AND sent_at IS NOT NULL`;

    await move('bin');
    app.webhook.answer = { status: 200, body: '{}' };
    await desk.post(`/leads/${ids[0]}/forward`, { channel: 'webhook' });
    await tryAgainNow();
    await expect.poll(() => forwardsWhere(sql`channel = 'webhook' AND due_at IS NOT NULL`)).toBe(0);
    expect(await forwardsWhere(isSent)).toBe(1);
    expect(await desk.read(`/leads/${ids[0]}`)).toContain('Held while it is in the bin');

    await move('back');
    await expect.poll(() => forwardsWhere(isSent)).toBe(3);
  });

  test('says when a lead that waited on a device was written', async () => {
    const [waited, prompt] = [newLead(), newLead({ submittedAt: new Date().toISOString() })];
    for (const lead of [waited, prompt]) await post(lead);
    expect((await desk.read()).match(/Written[^<]*/g)).toEqual(['Written 01.10.2025, 11:30']);
    expect(await desk.read(`/leads/${waited.id}`)).toMatch(/Written<.*?01.10.2025, 11:30/);
    expect(await desk.read(`/leads/${prompt.id}`)).not.toContain('Written');
  });
}
