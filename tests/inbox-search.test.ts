import { expect, test } from 'vitest';
import { addressKey, readableAddress } from '#server/leads/address.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { sql } from '#server/store/database.ts';
import { listLeads } from '#server/store/find.ts';
import { addLead } from '#server/store/leads.ts';
import { migrate } from '#server/store/migrations.ts';
import { newLead } from './server-fixtures.ts';

async function inboxWith(changes: object) {
  const database = openSqlite(':memory:');
  await migrate(database);
  await addLead(database, newLead(changes), []);
  return database;
}

async function finds(search: string, changes: object) {
  const database = await inboxWith(changes);
  return (
    (await listLeads(database, { view: 'all', search, page: 1 }, { channels: [], today: '' })).rows
      .length === 1
  );
}

test.each([
  ['Lukasz', 'Łukasz'],
  ['Mueller', 'Müller'],
  ['Muller', 'Mu\u0308ller'],
  ['O’Brien', "O'Brien"],
  ['OBrien', 'O’Brien'],
  ['Strauss', 'STRAUẞ'],
  ['Soerensen', 'Sørensen'],
  ['Sorensen', 'Sørensen'],
  ['Yildiz', 'Yıldız'],
  ['Dordevic', 'Đorđević'],
  ['Jean Pierre', 'Jean–Pierre'],
  ['ΟΔΥΣ', 'Οδυσ'],
  ['Tanaka', 'Ｔａｎａｋａ'],
])('%s and %s find each other', async (first, second) => {
  expect(await finds(first, { lastName: second })).toBe(true);
  expect(await finds(second, { lastName: first })).toBe(true);
  expect(await finds(first, { lastName: 'Other' })).toBe(false);
});

test.each([
  'info@bücher.example',
  'info@xn--bcher-kva.example',
  'INFO@XN--BCHER-KVA.EXAMPLE',
  'info@bu\u0308cher.example.',
  'ｉｎｆｏ＠bücher。example',
  '"Another, Name" <Info@Bücher.example>',
  'mailto:info@bücher.example?subject=Hello',
])('%s is the mailbox info@bücher.example', async (spelling) => {
  expect(addressKey(spelling)).toBe('info@bücher.example');
  expect(await finds(spelling, { email: 'info@xn--bcher-kva.example' })).toBe(true);
  expect(await finds(spelling, { email: 'info@bücher.example' })).toBe(true);
});

test('mailboxes that only look alike stay apart, and only a domain is decoded', () => {
  expect(addressKey('info@bucher.example')).not.toBe(addressKey('info@bücher.example'));
  expect(addressKey('info@straße.example')).toBe(addressKey('info@strasse.example'));
  expect(readableAddress('xn--bcher-kva@xn--.example')).toBe('xn--bcher-kva@xn--.example');
});

test.each(['\uFDFA', '㌖', '한', 'ü', '½'])(
  'a lead full of %s takes disk in proportion',
  async (letter) => {
    const changes = { message: letter.repeat(5000), email: `${letter.repeat(200)}@example.org` };
    const database = await inboxWith(changes);
    const [{ bytes }] = await database.run<{ bytes: number }>(
      sql`SELECT length(CAST(line || words || address AS BLOB)) AS bytes FROM leads`,
    );
    expect(bytes).toBeLessThan(4 * Buffer.byteLength(JSON.stringify(newLead(changes))));
  },
);
