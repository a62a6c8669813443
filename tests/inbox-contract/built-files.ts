import { expect, test } from 'vitest';
import { caching, securityHeaders } from '#domain/policy.ts';
import { ask } from '../server-fixtures.ts';
import { app } from './platform.ts';

export function builtFileTests() {
  test.each([
    ['/about', 200, 'about.html'],
    ['/insights/blog', 200, 'insights/blog.html'],
    ['/nowhere', 404, '404.html'],
    ['/fr/insights/blog/gone', 404, 'fr/404.html'],
    ['/de/gone', 404, '404.html'],
    ['/api/leads/all', 404, '404.html'],
  ])('%s is %i with %s', async (path, status, text) => {
    const headers = { 'x-content-type-options': securityHeaders['X-Content-Type-Options'] };
    expect(await ask(app.url, path)).toMatchObject({ status, text, headers });
  });

  test('only a hashed file that exists is kept for a year', async () => {
    const kept = async (path: string) => (await ask(app.url, path)).headers['cache-control'];
    expect(await kept('/assets/app-1a2b3c.js')).toBe(caching.hashed);
    expect(await kept('/assets/gone-1a2b3c.js')).toMatch(/^no-cache/);
    expect(await kept('/data/about.json')).toMatch(/no-cache|max-age=0, must-revalidate/);
  });

  test('an old address redirects, with its query', async () => {
    const { status, headers } = await ask(app.url, '/team?utm_source=news');
    expect([status, headers.location]).toEqual([301, '/about?utm_source=news#team']);
    expect((await ask(app.url, '/caf%C3%A9')).headers.location).toBe('https://example.com/');
  });

  test('any site may read the public keys, and nothing else', async () => {
    const readers = async (path: string) =>
      (await ask(app.url, path)).headers['access-control-allow-origin'];
    expect(await readers('/.well-known/jwks.json')).toBe('*');
    expect(await readers('/about')).toBeUndefined();
  });
}
