import { expect, test } from 'vitest';
import { sql } from '#server/store/database.ts';
import { importLines } from '#server/store/leads.ts';
import { newLead } from '../server-fixtures.ts';
import { app, desk, forwardsWhere, post, stored } from './platform.ts';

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
    const listed = async (query: string) =>
      (await desk.read(query)).match(/(?<=\/leads\/)[\w-]+/g) ?? [];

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

  test('erases all of one address’s leads, and a retry does not bring them back', async () => {
    const [first, spam, other] = [
      newLead({ email: 'mira@example.org' }),
      newLead({ email: 'MIRA@Example.org', trap: 'x' }),
      newLead({ email: 'samira@example.org' }),
    ];
    for (const lead of [first, spam, other]) await post(lead);
    expect(await desk.read(`/leads/${first.id}/erase`)).toContain('Erase 2 leads?');
    expect((await desk.post(`/leads/${first.id}/erase`)).headers.get('Location')).toBe(
      '/desk?erased=2',
    );

    expect(await (await post(first)).json()).toEqual({ id: first.id });
    expect(await stored()).toMatchObject([{ id: other.id }]);
    expect(await forwardsWhere(sql`lead_id = ${first.id}`)).toBe(0);
    expect((await desk.get(`/leads/${first.id}`)).status).toBe(404);
  });
}
