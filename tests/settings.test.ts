import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { describe, expect, test } from 'vitest';
import { readBuildSettings } from '#publisher/site/settings.ts';
import { readServerSettings } from '#server/node/settings.ts';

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
    expect(readServerSettings(example)).toMatchObject(defaults);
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
    ['NOTIFY_EMAIL', 'owner at example.com'],
    ['NOTIFY_EMAIL', 'a@example.com, b'],
    ['LEAD_RETENTION_DAYS', '0'],
  ])('%s=%s is refused by name and value', (name, value) => {
    expect(() => readServerSettings({ [name]: value })).toThrow(
      new RegExp(`:\n  ${name} must .*\\(it is "${value}"\\)\\.$`),
    );
  });

  test.each([
    ['DESK_PASSWORD', 'eleven char'],
    ['SMTP_URL', 'mail.example.com'],
    ['SMTP_URL', 'smtp://name:pass/word@mail.example.com'],
    ['FORWARD_WEBHOOK_URL', 'https://name:password@example.com'],
    ['FORWARD_WEBHOOK_SECRET', 'whsec_c2hvcnQ='],
    ['FORWARD_WEBHOOK_SECRET', 'a long sentence that is not base64'],
  ])('%s=%s is refused by name, and not repeated', (name, value) => {
    const read = () => readServerSettings({ ...example, [name]: value });
    expect(read).toThrow(`${name} must`);
    expect(read).not.toThrow('(it is');
  });

  test.each([
    ['NOTIFY_FROM', 'NOTIFY_EMAIL'],
    ['SMTP_URL', 'NOTIFY_EMAIL'],
    ['FORWARD_HUBSPOT_FORM_ID', 'FORWARD_HUBSPOT_PORTAL_ID'],
  ])('%s needs %s', (name, needed) => {
    expect(() => readServerSettings({ [name]: example[name] })).toThrow(`${needed} must be set`);
  });

  test('write from the first recipient unless told otherwise', () => {
    const to = 'Owner <a@example.com>; b@example.com';
    expect(readServerSettings({ NOTIFY_EMAIL: to }).email).toEqual({ to, from: 'a@example.com' });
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
