import { expect, onTestFinished, test } from 'vitest';
import { sql } from '#server/store/database.ts';
import { newLead, postLead, signIn } from '../server-fixtures.ts';
import { startPlatform } from '../support/platforms.ts';

export function floodTests(name: 'Node' | 'Cloudflare') {
  async function flooded(headers?: object) {
    const app = await startPlatform(name, {
      LEADS_PER_MINUTE: '1000',
      FORWARD_WEBHOOK_URL: '',
      FORWARD_WEBHOOK_SECRET: '',
      FORWARD_HUBSPOT_PORTAL_ID: '',
      FORWARD_HUBSPOT_FORM_ID: '',
    });
    onTestFinished(() => app.close());
    const post = (address: string) => postLead(app.url, newLead(), headers ?? app.from(address));
    for (let round = 0; round < 21; round += 1) {
      await Promise.all(Array.from({ length: 10 }, () => post('192.0.2.1')));
    }
    await post('192.0.2.2');
    return { app, desk: await signIn(app.url) };
  }

  test('is spam past 200 an hour, spares other addresses, and is reported once', async () => {
    const { app, desk } = await flooded();
    expect(await desk.read()).toMatch(/10 leads came in a flood.*New <span>201<.*Spam <span>10</);
    expect(await app.database.run(sql`SELECT 1 FROM forwards`)).toHaveLength(201);
    const reports = () => app.mails.filter(({ text }) => text.includes('/desk?view=flood'));
    await expect.poll(reports).toHaveLength(1);

    await desk.post('?view=flood', { status: 'new', all: 10, latest: 211 });
    expect(await desk.read()).not.toContain('flood');
    expect(await app.database.run(sql`SELECT 1 FROM forwards`)).toHaveLength(211);
    expect(reports()).toHaveLength(1);
  });

  if (name !== 'Node') return;

  test('is never made of all the visitors behind a proxy that hides them', async () => {
    const { desk } = await flooded({ Origin: 'https://site.example' });
    expect(await desk.read()).toContain('New <span>211<');
  });
}
