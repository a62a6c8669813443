import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { caching, headersFile, securityHeaders } from '#domain/policy.ts';
import { nginxPath, startNginx } from '../e2e/support/nginx.ts';
import { ask, serveSite } from './server-fixtures.ts';

const recipe = (name: string) =>
  readFileSync(new URL(`../deploy/${name}`, import.meta.url), 'utf8');

test('_headers holds the policy under the sub-path, with one rule for caching', () => {
  expect(headersFile('/sub/').split('\n')).toEqual([
    '/sub/*',
    ...Object.entries(securityHeaders).map(([name, value]) => `  ${name}: ${value}`),
    '',
    '/sub/assets/*',
    `  Cache-Control: ${caching.hashed}`,
    '',
    '/sub/.well-known/*',
    '  Access-Control-Allow-Origin: *',
    '',
  ]);
});

test('the Vercel recipe agrees with the policy', () => {
  expect(JSON.parse(recipe('vercel.json')).headers).toEqual([
    {
      source: '/(.*)',
      headers: Object.entries(securityHeaders).map(([key, value]) => ({ key, value })),
    },
    {
      source: '/.well-known/(.*)',
      headers: [{ key: 'Access-Control-Allow-Origin', value: '*' }],
    },
  ]);
});

test('the nginx recipe agrees with the policy', () => {
  const found = (pattern: RegExp) =>
    Array.from(recipe('nginx.conf').matchAll(pattern), (match) => match.slice(1));
  expect(found(/add_header (\S+) "(.*)" always;/g)).toEqual(Object.entries(securityHeaders));
  expect(new Set(found(/set \$site_caching "(.*)";/g).flat())).toEqual(
    new Set(Object.values(caching)),
  );
});

describe.runIf(nginxPath)('real nginx', () => {
  const paths = [
    '',
    'about',
    'about/?a=%',
    'about.html',
    'insights',
    'insights/blog',
    'insights/blog/',
    'insights/blog/first-post',
    'nowhere',
    '404.html',
    'assets/',
    'assets/app-1a2b3c.js',
    'assets/text-1a2b3c.ttf',
    'assets/gone-1a2b3c.js',
    'sw.js',
    'manifest.webmanifest',
    'report.pdf',
    'event.ics',
    'fr/gone',
    'de/gone',
    'data/about.json',
    '.well-known/jwks.json',
  ];
  const compared = [
    'Cache-Control',
    'Content-Encoding',
    'Access-Control-Allow-Origin',
    ...Object.keys(securityHeaders),
  ];

  async function summary(url: string, path: string) {
    const { status, body, headers } = await ask(url, path, {
      headers: { 'Accept-Encoding': 'gzip' },
    });
    const type = headers['content-type']?.replace('; ', ';');
    return { status, body, type, headers: compared.map((name) => headers[name.toLowerCase()]) };
  }

  test.each(['/', '/sub/path/'])('answers under %s as the built-in server does', async (base) => {
    const builtIn = await serveSite({ base });
    const nginx = await startNginx({ root: builtIn.root, base });
    onTestFinished(nginx.close);

    for (const path of paths.map((name) => base + name)) {
      expect(await summary(nginx.url, path), path).toEqual(await summary(builtIn.url, path));
    }
    expect(await (await fetch(nginx.url)).text()).toBe('index.html');
  });
});
