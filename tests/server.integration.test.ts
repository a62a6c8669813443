import fs, { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { caching, securityHeaders } from '#domain/policy.ts';
import {
  ask,
  newLead,
  password,
  postLead,
  scratchFolder,
  serveSite,
  signIn,
  writeSite,
} from './server-fixtures.ts';

const accepting = (encodings: string) => ({ headers: { 'Accept-Encoding': encodings } });

test.each([
  ['assets/figure-chart-1a2b3c.svg', true],
  ['assets/files/notes-1a2b3c.html', true],
  ['favicon.svg', true],
  ['assets/files/paper-1a2b3c.pdf', false],
  ['assets/icons-1a2b3c.svg', false],
])('%s is sandboxed: %s', async (path, isSandboxed) => {
  const { url, root } = await serveSite();
  fs.mkdirSync(join(root, 'assets/files'), { recursive: true });
  writeFileSync(join(root, path), '');
  const { status, headers } = await ask(url, `/${path}`);
  expect([status, headers['content-security-policy'].includes('sandbox')]).toEqual([
    200,
    isSandboxed,
  ]);
});

describe('addresses', () => {
  test.each([
    ['/', 'index.html'],
    ['/about', 'about.html'],
    ['/about/', 'about.html'],
    ['/about.html', 'about.html'],
    ['/about?utm_source=%NAME%', 'about.html'],
    ['/insights/blog?category=Breach%20Brief', 'insights/blog.html'],
    ['/insights/blog/first-post/?a=/b', 'insights/blog/first-post.html'],
    ['/report.pdf?v=2', 'report.pdf'],
  ])('%s is %s', async (path, file) => {
    const { url } = await serveSite();
    expect(await ask(url, path)).toMatchObject({ status: 200, text: file });
  });

  test.each([
    '/nowhere',
    '/insights',
    '/assets/',
    '/assets/gone-1a2b3c.js',
    '/insights/blog/%E0%A4',
    '/%',
    '/%00',
    '/desk',
    '/desk/leads.csv',
    '/.env',
    '/%2eenv',
    '/.env/',
    '/assets/..%2f.env',
    '/.well-known/..%2f..%2fdata/leads.db',
    '/../data/leads.db',
    '/..%2fdata/leads.db',
  ])('%s gets the 404 page, which is not kept', async (path) => {
    const { url, root } = await serveSite();
    writeFileSync(join(root, '.env'), 'PORT=1');
    expect(await ask(url, path)).toMatchObject({
      status: 404,
      text: '404.html',
      headers: { 'cache-control': caching.other, 'content-type': 'text/html; charset=utf-8' },
    });
  });

  test.each(['Q&A 100%.pdf', 'Prüfung #2.pdf', 'a%20b.pdf'])(
    'a file named %s is found',
    async (name) => {
      const { url, root } = await serveSite();
      writeFileSync(join(root, name), name);
      expect((await ask(url, `/${encodeURIComponent(name)}`)).text).toBe(name);
    },
  );

  test('an address that climbs out by escaped dots is refused', async () => {
    const { url } = await serveSite();
    expect(await ask(url, '/%2e%2e/data/leads.db')).toMatchObject({ status: 400, text: '' });
  });

  test('HEAD gives the status, type and length without a body', async () => {
    const { url } = await serveSite();
    expect(await ask(url, '/report.pdf', { method: 'HEAD' })).toMatchObject({
      status: 200,
      text: '',
      headers: { 'content-type': 'application/pdf', 'content-length': '10' },
    });
    expect(await ask(url, '/no.pdf', { method: 'HEAD' })).toMatchObject({ status: 404, text: '' });
  });

  test('a form posted to a page is refused, not answered as if sent', async () => {
    const { url } = await serveSite();
    expect((await ask(url, '/about', { method: 'POST' })).status).toBe(405);
  });

  test('under a sub-path, the site and its inbox are there and nowhere else', async () => {
    const { url } = await serveSite({ base: '/sub/path/' });
    expect(url).toMatch(/:\d+\/sub\/path$/);
    expect((await ask(url, '/sub/path/')).text).toBe('index.html');
    expect((await ask(url, '/sub/path/about/')).text).toBe('about.html');
    expect((await fetch(new URL('/', url))).url).toBe(`${url}/`);
    expect((await fetch(new URL('/?a=1', url))).url).toBe(`${url}/?a=1`);
    expect((await ask(url, '/sub/path?a=1')).headers.location).toBe('/sub/path/?a=1');
    expect((await ask(url, '/about')).status).toBe(404);
    expect((await ask(url, '/sub/pathabout')).status).toBe(404);
    expect((await postLead(url, newLead())).status).toBe(200);
    expect((await postLead(new URL(url).origin, newLead())).status).toBe(405);
    expect((await ask(url, '/sub/path/team/')).headers.location).toBe('/sub/path/about#team');
    expect((await ask(url, '/sub/path/fr/gone')).text).toBe('fr/404.html');
  });

  test('under a sub-path, the desk keeps its links and its cookie there', async () => {
    const { url } = await serveSite({ base: '/sub/', deskPassword: password });
    const lead = newLead();
    await postLead(url, lead);
    const desk = await signIn(url);
    const addresses = (await desk.read()).match(/(?<=(href|action)=")[^"]*/g);

    expect(desk.cookie).toContain('Path=/sub/;');
    expect(addresses).toContain(`/sub/desk/leads/${lead.id}`);
    expect(addresses?.filter((address) => !address.startsWith('/sub/'))).toEqual([]);
  });
});

describe('headers', () => {
  test.each([
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['gzip', 'gzip', gunzipSync],
    ['br;q=0, gzip', 'gzip', gunzipSync],
    ['identity', undefined, (body: Buffer) => body],
  ])('a browser that accepts "%s" gets %s', async (accepted, encoding, decode) => {
    const { url } = await serveSite();
    const files = {
      '/': 'index.html',
      '/about/': 'about.html',
      '/nowhere': '404.html',
      '/insights/blog/first-post': 'insights/blog/first-post.html',
    };
    for (const [path, file] of Object.entries(files)) {
      const { headers, body } = await ask(url, path, accepting(accepted));
      expect(Number(headers['content-length'])).toBe(body.length);
      expect(headers['content-encoding']).toBe(encoding);
      expect(headers.vary).toBe('Accept-Encoding');
      expect(String(decode(body))).toBe(file);
    }
  });

  test.each([
    ['/event.ics', 'text/calendar; charset=utf-8'],
    ['/manifest.webmanifest', 'application/manifest+json'],
    ['/assets/text-1a2b3c.ttf', 'font/ttf'],
    ['/report.pdf', 'application/pdf'],
    ['/sw.js', 'text/javascript; charset=utf-8'],
  ])('%s is %s, compressed or not', async (path, type) => {
    const { url } = await serveSite();
    expect((await ask(url, path)).headers['content-type']).toBe(type);
    expect((await ask(url, path, accepting('br'))).headers['content-type']).toBe(type);
  });

  test('hashed files are kept for a year and the rest is revalidated', async () => {
    const { url } = await serveSite();
    const asset = await ask(url, '/assets/app-1a2b3c.js');
    expect(asset.headers['cache-control']).toBe('public, max-age=31536000, immutable');
    const { headers } = await ask(url, '/sw.js');
    expect(headers['cache-control']).toBe('no-cache, no-transform');
    expect(await ask(url, '/sw.js', { headers: { 'If-None-Match': headers.etag } })).toMatchObject({
      status: 304,
      headers: { 'cache-control': caching.other },
    });
  });

  test.each(['/about', '/nowhere'])('%s has the security headers', async (path) => {
    const { headers } = await fetch((await serveSite()).url + path);
    for (const [name, value] of Object.entries(securityHeaders)) {
      expect(headers.get(name)).toBe(value);
    }
  });

  test.each(['bytes=0-0', 'bytes=-3', 'bytes=5-2'])('%s gets the whole file', async (range) => {
    const { url } = await serveSite();
    const answer = await ask(url, '/report.pdf', { headers: { range } });
    expect(answer).toMatchObject({ status: 200, text: 'report.pdf' });
  });
});

describe('while the site is rebuilt', () => {
  test('it answers 404 with no files, then serves the new ones at the new sub-path', async () => {
    const { url, root } = await serveSite();
    const { etag } = (await ask(url, '/about')).headers;
    rmSync(root, { recursive: true });
    expect((await ask(url, '/about')).status).toBe(404);
    expect((await postLead(url, newLead())).status).toBe(200);

    writeSite(root, '/moved/', 'A longer ');
    const answer = await ask(url, '/moved/about', { headers: { 'If-None-Match': etag } });
    expect(answer).toMatchObject({ status: 200, text: 'A longer about.html' });
  });

  const swapFor = (prefix: string) => (root: string) => {
    writeSite(`${root}.new`, '/', prefix);
    renameSync(root, `${root}.old`);
    renameSync(`${root}.new`, root);
  };

  test.each([
    ['longer', swapFor('A much longer '), 'A much longer about.html'],
    ['shorter', swapFor(''), 'about.html'],
    ['removed', (root: string) => rmSync(join(root, 'about.html')), 'First 404.html'],
  ])('a file that is %s between being measured and opened arrives whole', async (_, swap, text) => {
    const { url, root } = await serveSite();
    writeSite(root, '/', 'First ');
    const open = vi.spyOn(fs, 'open');
    onTestFinished(() => open.mockRestore());
    open.mockImplementationOnce((...args) => {
      swap(root);
      fs.open(...args);
    });
    expect((await ask(url, '/about')).text).toBe(text);
  });
});

test('with no mail server, the log and the desk say why no email goes', async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  const email = { to: 'owner@example.com', from: 'site@example.com' };
  const { url } = await serveSite({ email, deskPassword: password });
  const [lead, desk] = [newLead(), await signIn(url)];
  await postLead(url, lead);

  expect(warn).toHaveBeenCalledWith(expect.stringContaining('SMTP_URL'));
  await expect.poll(() => desk.read(`/leads/${lead.id}`)).toContain('SMTP_URL is not set');
});

describe('a server that cannot start says why', () => {
  test('a busy port', async () => {
    const port = Number(new URL((await serveSite()).url).port);
    await expect(serveSite({ port })).rejects.toThrow(`Port ${port} is in use`);
  });

  test('no built site', async () => {
    await expect(serveSite({ root: scratchFolder() })).rejects.toThrow('Run "npm run build"');
  });

  test('an inbox inside the public folder', async () => {
    const root = writeSite(scratchFolder());
    const dataDir = join(root, 'leads');
    await expect(serveSite({ root, dataDir })).rejects.toThrow('DATA_DIR must be outside');
  });

  test('an inbox that cannot be written', async () => {
    const dataDir = join(scratchFolder(), 'a-file');
    writeFileSync(dataDir, '');
    await expect(serveSite({ dataDir })).rejects.toThrow('Check DATA_DIR');
  });
});
