import { expect, test } from 'vitest';
import { exportCsv } from '#server/leads/export.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { importLines } from '#server/store/leads.ts';
import { migrate } from '#server/store/migrations.ts';
import { newLead } from './server-fixtures.ts';

async function csvOf(...leads: object[]) {
  const database = openSqlite(':memory:');
  await migrate(database);
  const receivedAt = '2025-10-01T09:30:02.000Z';
  await importLines(
    database,
    leads.map((lead) => JSON.stringify({ version: 1, receivedAt, ...lead })),
  );
  let csv = '';
  for await (const chunk of exportCsv(database, ',')) csv += chunk;
  return csv;
}

test('the CSV has a byte order mark, Windows line ends and every part of a lead', async () => {
  const lead = newLead({
    firstName: 'Zoë',
    companyName: '日本語株式会社 🚀',
    message: 'Say "hello",\nplease',
    submittedAt: '2025-10-01T11:30:00+02:00',
    assessment: {
      source: 'self',
      answers: '1.0120',
      scores: { bias: 3, legal: 8 },
      overall: 5.5,
      system: 'CV ranker',
      aiAct: {
        class: 'high',
        roles: ['provider', 'deployer'],
        isProvisional: false,
        isPossiblyProhibited: false,
      },
    },
    language: 'de',
    source: { landingPage: '/de/', referrer: 'news.example', utm: { utm_source: 'news' } },
  });
  expect((await csvOf(lead)).split('\r\n')).toEqual([
    '\uFEFF"Received (UTC)","Kind","First name","Last name","Company","Email","Message","Page","Assessment","Assessed address","Overall risk","Scores","Answers","Submitted (UTC)","Id","Status","Language","Landing page","Referrer","Campaign","System","AI Act class","AI Act roles","Event","Owner","Follow-up","Outcome","Notes"',
    `"2025-10-01 09:30:02","contact","Zoë","Visitor","日本語株式会社 🚀","visitor@example.com","Say ""hello"",\nplease","/about","self",,"5.5 of 10","bias: 3, legal: 8","v1.0120","2025-10-01 09:30:00","${lead.id}","imported","de","/de/","news.example","utm_source: news","CV ranker","High-risk","provider, deployer",,,,,`,
    '',
  ]);
});

test.each(['=1+1', '+41 44 000 00 00', '-2', '@SUM(A1)', '\t=1', '＝1'])(
  '%j stays text',
  async (typed) => {
    const assessment = { source: 'sample' as const, url: typed };
    const csv = await csvOf(
      newLead({ companyName: typed, assessment, source: { landingPage: typed } }),
    );
    expect(csv.split(`"'${typed}"`)).toHaveLength(4);
  },
);

test('a system’s name stays text', async () => {
  const assessment = { source: 'self' as const, system: '=SUM(A1)' };
  expect(await csvOf(newLead({ assessment }))).toContain(`"'=SUM(A1)"`);
});

test('control characters do not reach the terminal', async () => {
  expect(await csvOf(newLead({ message: 'a\u001B[2Jb' }))).toContain('"a\uFFFD[2Jb"');
});

test('a line with parts missing or of the wrong type is exported with the rest', async () => {
  const odd = {
    id: 'odd',
    message: null,
    lastName: 7,
    email: {},
    assessment: [],
    source: 'x',
    receivedAt: null,
  };
  expect((await csvOf(odd, { id: 'bare' })).split('\r\n').slice(1, 3)).toEqual([
    ',"contact",,"7",,,,,,,,,,,"odd","imported",,,,,,,,,,,,',
    '"2025-10-01 09:30:02","contact",,,,,,,,,,,,,"bare","imported",,,,,,,,,,,,',
  ]);
});

test.each([99, 100, 201])('all of %i leads are exported, in the order stored', async (count) => {
  const leads = Array.from({ length: count }, () => newLead());
  expect((await csvOf(...leads)).match(/[\da-f-]{36}/g)).toEqual(leads.map(({ id }) => id));
});
