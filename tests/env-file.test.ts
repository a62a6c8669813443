import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { readEnvironment } from '#publisher/settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'env-'));
afterAll(() => rmSync(folder, { recursive: true }));
for (const name of ['PORT', 'DATA_DIR', 'HOST', 'SITE_URL', 'DESK_PASSWORD'])
  vi.stubEnv(name, undefined);

function read(contents: string | Buffer) {
  writeFileSync(join(folder, '.env'), contents);
  return readEnvironment(join(folder, '.env'), join(folder, 'packed.json'));
}

test('settings are read as people write them', () => {
  const text = '\uFEFF# Ours\r\n  \r\nexport PORT = 80 # web\rDATA_DIR="leads #1"\nHOST=';
  expect(read(text)).toMatchObject({ PORT: '80', DATA_DIR: 'leads #1', HOST: '' });
});

test.each([
  ['my settings', 'write NAME=value'],
  ['SITE_URL: https://example.com/?a=b', 'write NAME=value'],
  ['DATA_DIR="leads', 'DATA_DIR would not be read as typed'],
  ['DATA_DIR="C:\\new"', 'DATA_DIR would not be read as typed'],
  ['DATA_DIR=leads#1', 'DATA_DIR would be cut short'],
  ['DATA_DIR=leads # 2', 'DATA_DIR would be cut short'],
  ['PORT=81', 'PORT is already set'],
  ['HUBSPOT_PORTALID=1', 'HUBSPOT_PORTALID is not a setting'],
  ['site_url=https://example.com', 'site_url is not a setting'],
  ['port=80', 'port is not a setting'],
])('%s is refused by its line', (line, message) => {
  expect(() => read(`PORT=80\n\n${line}\nHOST=::`)).toThrow(`line 3: ${message}`);
});

test.each([
  'DESK_PASSWORD=my hidden phrase #1 forever',
  'DESK_PASSWORD=#hidden phrase',
  'DESK_PASSWORD=“my hidden phrase”',
  'DESK_PASSWORD="my hidden phrase”',
  "DESK_PASSWORD='it's my hidden phrase'",
  'DESK_PASSWORD="my hidden"#phrase"',
  'SMTP_URL=smtps://name:hidden#1@mail.example.com',
  'my hidden phrase=',
])('%s is refused by its line, and not repeated', (line) => {
  expect(() => read(line)).toThrow('line 1: ');
  expect(() => read(line)).not.toThrow('hidden');
});

test.each([
  ['"my pass phrase #1 forever" # the desk', 'my pass phrase #1 forever'],
  ["it's $5 = a \\n “phrase”", "it's $5 = a \\n “phrase”"],
  ['twice the same\nDESK_PASSWORD="twice the same"', 'twice the same'],
])('DESK_PASSWORD=%s is read as meant', (typed, meant) => {
  expect(read(`DESK_PASSWORD=${typed}`).DESK_PASSWORD).toBe(meant);
});

test('what a package was packed with lies beneath the file', () => {
  writeFileSync(join(folder, 'packed.json'), '{"SITE_URL":"https://packed.example"}');
  expect(read('').SITE_URL).toBe('https://packed.example');
  expect(read('SITE_URL=https://own.example').SITE_URL).toBe('https://own.example');
});

test('a file in UTF-16 is refused', () => {
  expect(() => read(Buffer.from('\uFEFFPORT=80', 'utf16le'))).toThrow('UTF-8');
  expect(() => read(Buffer.from('PORT=80', 'utf16le'))).toThrow('line 1');
});

test('another program’s name earns one warning in the file, and none in the environment', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.stubEnv('HUBSPOT_TOKEN', 'theirs');
  for (const text of ['EDITOR=vi\nPORT=80', 'EDITOR=vi\nPORT=80'])
    expect(read(text).PORT).toBe('80');
  expect(warn.mock.calls).toEqual([[expect.stringContaining('line 1 is not one of our settings')]]);
});
