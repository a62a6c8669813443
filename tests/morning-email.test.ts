import { afterEach, expect, test, vi } from 'vitest';
import { sendMorningEmail } from '#server/morning-email.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { recordOutcomes } from '#server/store/forwards.ts';
import { addLead } from '#server/store/leads.ts';
import { migrate } from '#server/store/migrations.ts';
import { saveWork } from '#server/store/work.ts';
import { createThrottle } from '#server/throttle.ts';
import { newLead } from './server-fixtures.ts';
import { readMail } from './support/receivers.ts';
import { siteFile } from './support/site-file.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** In Zurich, in a January whose 6th is a Monday. */
const setClock = (time: string) => vi.setSystemTime(new Date(`2025-01-${time}+01:00`));

async function openPlatform(changes = {}) {
  const database = openSqlite(':memory:');
  await migrate(database);
  const sendMail = vi.fn(async (_envelope, _raw: string) => new Map());
  const platform = {
    database,
    sendMail,
    site: siteFile,
    settings: { email: { to: 'owner@example.com' }, deskPassword: 'secret' },
    signIns: {},
    throttle: await createThrottle(database),
    ...changes,
  };
  return {
    ...platform,
    post: async (time: string, fields = {}) => {
      setClock(time);
      const lead = newLead(fields);
      await addLead(database, lead, ['email']);
      return lead.id;
    },
    mailAt: async (time: string) => {
      setClock(time);
      sendMail.mockClear();
      await sendMorningEmail(platform as never);
      return sendMail.mock.lastCall && readMail(sendMail.mock.lastCall[1]);
    },
  };
}

test('a lead is named after two working days, once a working day, until it is worked on', async () => {
  const { database, post, mailAt } = await openPlatform();
  const id = await post('09T10:00');
  await post('09T10:00', { kind: 'registration', event: { id: 'forum', name: 'Forum' } });
  await post('09T10:00', { trap: 'x' });

  for (const time of ['10T07:00', '13T07:00', '14T06:59'])
    expect(await mailAt(time)).toBeUndefined();
  const mail = await mailAt('14T07:00');
  expect(mail.headers.subject).toBe('Today at Firm: 1 lead untouched for two working days');
  expect(mail.text).toContain(`https://site.example/desk/leads/${id}`);
  for (const time of ['14T09:00', '18T07:00']) expect(await mailAt(time)).toBeUndefined();

  await saveWork(database, id, { followUp: '2025-01-21', owner: 'Partner' });
  expect(await mailAt('20T07:00')).toBeUndefined();
  expect((await mailAt('21T07:00')).text).toContain('follow up on 21.01.2025, with Partner');
});

test('it tells of failing forwards and expiring attestations, and is tried until it goes', async () => {
  vi.spyOn(console, 'error').mockReturnValue();
  const expiring = [{ client: 'Client', system: 'Assistant', expires: '31.01.2025' }];
  const { database, post, mailAt, sendMail } = await openPlatform({
    expiringAttestations: async () => expiring,
  });
  await recordOutcomes(database, 'email', [{ id: await post('06T06:00'), error: 'Refused' }]);

  sendMail.mockRejectedValueOnce(new Error('Down'));
  await mailAt('06T07:00');
  const { text } = await mailAt('06T08:00');
  expect(text).toMatch(/1 LEAD THAT COULD NOT BE FORWARDED.*Client, Assistant: 31.01.2025/s);
  expect(await mailAt('06T09:00')).toBeUndefined();
});

test('without a desk, no lead is named, and only a recent failure is told of', async () => {
  const settings = { email: { to: 'owner@example.com' } };
  const { database, post, mailAt } = await openPlatform({ settings });
  await recordOutcomes(database, 'email', [{ id: await post('06T10:00'), error: 'Refused' }]);
  const { text } = await mailAt('07T07:00');
  expect(text).toContain('1 LEAD THAT COULD NOT BE FORWARDED');
  expect(text).not.toContain('/desk');
  expect(await mailAt('14T07:00')).toBeUndefined();
});
