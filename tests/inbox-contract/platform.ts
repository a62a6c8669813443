// The platform under test, emptied before each test, and ways to post to it and look into it.
import { afterAll, beforeAll, beforeEach, expect, vi } from 'vitest';
import { sql } from '#server/store/database.ts';
import { makeAllDue } from '#server/store/forwards.ts';
import { ownConnection, postLead, signIn } from '../server-fixtures.ts';
import { startPlatform } from '../support/platforms.ts';

export const assessment = {
  source: 'self' as const,
  answers: '1.cbcbcbPPYNPY',
  scores: { brand_alignment_risk: 3, data_extraction_risk: 8 },
  overall: 5.5,
};
export const source = {
  landingPage: '/fr/',
  referrer: 'news.example',
  utm: { utm_campaign: 'spring' },
};

export let app: Awaited<ReturnType<typeof startPlatform>>;
export let desk: Awaited<ReturnType<typeof signIn>>;
let visitors = 0;

export const post = (lead: unknown, headers = {}) =>
  postLead(app.url, lead, { ...app.from(`192.0.2.${visitors}`), ...ownConnection, ...headers });
export const stored = async () =>
  (await app.database.run<{ line: string }>(sql`SELECT line FROM leads`)).map(({ line }) =>
    JSON.parse(line),
  );
export const forwardsWhere = async (condition) =>
  (await app.database.run(sql`SELECT 1 FROM forwards WHERE ${condition}`)).length;
const untried = () => forwardsWhere(sql`due_at IS NOT NULL AND error IS NULL`);
/** On the Worker, a lead that arrives while others are being sent may wait for the schedule. */
export const forwarded = () => expect.poll(() => app.runSchedule().then(untried)).toBe(0);
export async function tryAgainNow() {
  await makeAllDue(app.database);
  await app.runSchedule();
}

export function runOn(name: 'Node' | 'Cloudflare') {
  beforeAll(async () => {
    vi.spyOn(console, 'error').mockReturnValue();
    app = await startPlatform(name);
    desk = await signIn(app.url);
  });
  afterAll(() => app.close());

  beforeEach(async () => {
    visitors += 1;
    // Lets the last test's forwards end, so that they cannot arrive in this one.
    await expect
      .poll(() =>
        tryAgainNow().then(() =>
          forwardsWhere(
            sql`due_at IS NOT NULL AND error IS NULL AND (channel != 'email' OR message_id IS NOT NULL)`,
          ),
        ),
      )
      .toBe(0);
    await app.database.run(sql`DELETE FROM forwards`, sql`DELETE FROM leads`);
    app.mails.length = 0;
    for (const endpoint of [app.webhook, app.hubspot]) {
      Object.assign(endpoint, { requests: [], answer: { status: 200, body: '{}' }, isDown: false });
    }
  });
}
