import { expect, test } from 'vitest';
import { newLead, ownConnection } from '../server-fixtures.ts';
import { leadsPerMinute } from '../support/platforms.ts';
import { app, assessment, forwarded, post, source, stored } from './platform.ts';

export function inboxTests() {
  test('stores a lead as typed, once, and acknowledges it by its id', async () => {
    const message = 'Two\nlines\u2028"quotes", a null \0 and half a pair \ud83d';
    const lead = newLead({
      companyName: '日本語株式会社 🚀',
      message,
      assessment,
      source,
      language: 'fr',
    });
    const responses = await Promise.all(
      [1, 2, 3].map(() => post({ ...lead, version: 9, unknown: 1 })),
    );

    for (const response of responses) expect(await response.json()).toEqual({ id: lead.id });
    expect(await stored()).toEqual([{ ...lead, version: 1, receivedAt: expect.any(String) }]);
    await forwarded();
    expect(app.webhook.requests).toHaveLength(1);
  });

  test('refuses a bad field, a large body and another method, each with its reason', async () => {
    const answer = async (response: Response) => [response.status, await response.json()];
    const url = `${app.url}/api/leads`;
    const padded = (size: number) => ({
      method: 'POST',
      headers: ownConnection,
      body: JSON.stringify(newLead()).padEnd(size),
    });

    expect(await answer(await post(newLead({ lastName: ' ' })))).toEqual([
      400,
      { error: 'Please enter your last name', field: 'lastName' },
    ]);
    expect(await answer(await fetch(url, padded(64_001)))).toEqual([
      413,
      { error: 'The request is over 64000 bytes' },
    ]);
    expect(await answer(await fetch(url))).toEqual([405, { error: 'Send leads with POST' }]);
    expect(await stored()).toEqual([]);
    expect((await fetch(url, padded(64_000))).status).toBe(200);
  });

  test('takes a post from our own pages only, whatever its content type', async () => {
    const status = async (headers) => (await post(newLead(), headers)).status;
    expect(
      await status({ Origin: 'https://other.example', 'Content-Type': 'application/json' }),
    ).toBe(403);
    expect(await status({ Origin: 'null' })).toBe(403);
    expect(await stored()).toEqual([]);
    expect(await status({ Origin: app.url, 'Content-Type': 'text/plain' })).toBe(200);
    expect(await status({ Origin: 'https://site.example' })).toBe(200);
    expect(await status({ Origin: 'https://alias.example', 'Sec-Fetch-Site': 'same-origin' })).toBe(
      200,
    );
  });

  test('limits one network, says how long to wait, and spares the others', async () => {
    for (let host = 1; host <= leadsPerMinute; host += 1) {
      expect((await post({}, app.from(`2001:db8:0:1::${host}`))).status).toBe(400);
    }
    const response = await post(newLead(), app.from('2001:db8:0:1:ffff::'));
    expect(response.status).toBe(429);
    expect(response.headers.get('Retry-After')).toMatch(/^[1-9]\d?$/);
    expect((await post(newLead(), app.from('2001:db8:0:2::1'))).status).toBe(200);
  });
}
