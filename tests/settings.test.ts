import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { publicSettings, readServerSettings } from '#domain/settings.ts';
import { envExample } from '#domain/settings-help.ts';
import { readBuildSettings } from '#publisher/settings.ts';

const example = parseEnv(envExample.replace(/^# (?=\w+=)/gm, ''));

describe('the server’s settings', () => {
  test('have defaults, which an empty value and the example both keep', () => {
    const defaults = {
      port: 4173,
      host: '127.0.0.1',
      dataDir: '.data',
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
    ['DATA_DIR', '~/leads'],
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
    ['SMTP_URL', 'smtps://name:password@smtp.office365.com'],
    ['FORWARD_WEBHOOK_URL', 'http://10.0.0.2/hook'],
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
});

describe('the build’s settings', () => {
  const hubspotExample = { ...example, LEAD_WEBHOOK_URL: '' };

  test.each([
    ['https://example.com/', 'https://example.com', '/'],
    ['https://example.com/sub/path', 'https://example.com/sub/path', '/sub/path/'],
  ])('SITE_URL=%s gives the address and the sub-path', (SITE_URL, siteUrl, base) => {
    expect(readBuildSettings({ SITE_URL })).toMatchObject({ siteUrl, base });
  });

  test('take this folder’s content and public files, or else those that came with the program', () => {
    const [project, folder] = [process.cwd(), mkdtempSync(resolve(tmpdir(), 'owner-'))];
    const foldersIn = (environment = {}) => {
      const { contentDir, publicDir } = readBuildSettings(environment);
      return [contentDir, publicDir];
    };
    process.chdir(folder);
    onTestFinished(() => {
      process.chdir(project);
      rmSync(folder, { recursive: true });
    });
    expect(foldersIn()).toEqual([resolve(project, 'src/content'), resolve(project, 'public')]);
    for (const name of ['content', 'public']) mkdirSync(name);
    expect(foldersIn()).toEqual([resolve('content'), resolve('public')]);
    expect(foldersIn({ CONTENT_DIR: 'words' })[0]).toBe(resolve('words'));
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

test('.env.example is what the table gives', () =>
  expect(envExample).toMatchFileSnapshot('../.env.example'));

test('a package carries the public settings, and no other', () => {
  const carried = Object.keys(publicSettings({ ...example, DESK_PASSWORD: 'twelve or more' }));
  expect(carried).toContain('SITE_URL');
  expect(
    carried.filter((name) => !/^(SITE|HUBSPOT|LEAD_WEBHOOK|PLAUSIBLE|RETIRE)_/.test(name)),
  ).toEqual([]);
});

test('the manual explains every setting in the example', () => {
  const manual = readFileSync('docs/deploying.md', 'utf8');
  expect(Object.keys(example).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
