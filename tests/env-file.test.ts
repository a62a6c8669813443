import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { readEnvironment } from '#tools/settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'env-'));
afterAll(() => rmSync(folder, { recursive: true }));
for (const name of ['PORT', 'DATA_DIR', 'HOST']) vi.stubEnv(name, undefined);

function read(contents: string | Buffer) {
  writeFileSync(join(folder, '.env'), contents);
  return readEnvironment(join(folder, '.env'));
}

test('settings are read as people write them', () => {
  const text = '\uFEFF# Ours\r\n  \r\nexport PORT = 80 # web\rDATA_DIR="leads #1"\nHOST=';
  expect(read(text)).toMatchObject({ PORT: '80', DATA_DIR: 'leads #1', HOST: '' });
});

test.each([
  ['my settings', 'write NAME=value'],
  ['SITE_URL: https://example.com/?a=b', 'write NAME=value'],
  ['DATA_DIR="leads', 'write NAME=value'],
  ['DATA_DIR=leads#1', 'write NAME=value'],
  ['HUBSPOT_PORTALID=1', 'HUBSPOT_PORTALID is not a setting'],
  ['site_url=https://example.com', 'site_url is not a setting'],
  ['port=80', 'port is not a setting'],
  ['DATA_DIR=~/leads', 'DATA_DIR needs the full path'],
])('%s is refused by its line', (line, message) => {
  expect(() => read(`PORT=80\n\n${line}\nHOST=::`)).toThrow(`line 3: ${message}`);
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
  expect(warn.mock.calls).toEqual([[expect.stringContaining('line 1: EDITOR is not a setting')]]);
});
