import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { describe, expect, test } from 'vitest';
import { readBuildSettings } from '#tools/build/settings.ts';
import { readServerSettings } from '#server/settings.ts';

const example = parseEnv(readFileSync('.env.example', 'utf8').replace(/^# (?=\w+=)/gm, ''));

describe('the server’s settings', () => {
  test('have defaults, which an empty value and the example both keep', () => {
    const defaults = {
      port: 4173,
      host: '127.0.0.1',
      dataDir: resolve('.data'),
      leadsPerMinute: 120,
      trustProxy: false,
    };
    expect(readServerSettings({})).toEqual(defaults);
    expect(readServerSettings({ PORT: '', HOST: ' ' })).toEqual(defaults);
    expect(readServerSettings(example)).toEqual(defaults);
  });

  test('are read as people write them', () => {
    const settings = readServerSettings({ PORT: ' 8080 ', HOST: '::', TRUST_PROXY: 'Yes' });
    expect(settings).toMatchObject({ port: 8080, host: '::', trustProxy: true });
  });

  test.each([
    ['PORT', 'eighty'],
    ['PORT', '65536'],
    ['HOST', 'http://localhost'],
    ['HOST', 'localhost:4173'],
    ['LEADS_PER_MINUTE', '0'],
    ['LEADS_PER_MINUTE', '1.000'],
    ['TRUST_PROXY', 'maybe'],
  ])('%s=%s is refused by name and value', (name, value) => {
    expect(() => readServerSettings({ [name]: value })).toThrow(
      new RegExp(`:\n  ${name} must .*\\(it is "${value}"\\)\\.$`),
    );
  });
});

describe('the build’s settings', () => {
  const hubspotExample = { ...example, LEAD_WEBHOOK_URL: '' };

  test.each([
    ['https://example.com/', 'https://example.com', '/'],
    ['https://example.com/sub/path', 'https://example.com/sub/path', '/sub/path/'],
  ])('SITE_URL=%s gives the address and the sub-path', (SITE_URL, siteUrl, base) => {
    expect(readBuildSettings({ SITE_URL })).toMatchObject({ siteUrl, base });
  });

  test('accept the example’s values, with one destination', () => {
    expect(readBuildSettings(hubspotExample).hubspot?.portalId).toBe(example.HUBSPOT_PORTAL_ID);
    expect(() => readBuildSettings(example)).toThrow('keep one destination');
  });

  test.each([
    ['SITE_URL', 'example.com'],
    ['HUBSPOT_REPORT_FORM_ID', ''],
    ['HUBSPOT_REGION', 'Europe'],
    ['RETIRE_SERVICE_WORKER', 'soon'],
  ])('%s=%s is refused by name', (name, value) => {
    expect(() => readBuildSettings({ ...hubspotExample, [name]: value })).toThrow(`${name} must`);
  });
});

test('the manual explains every setting in the example', () => {
  const manual = readFileSync('docs/deploying.md', 'utf8');
  expect(Object.keys(example).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
