// The service worker's rules, on a stand-in for the browser's cache storage and network.
import { hash } from 'node:crypto';
import { beforeEach, describe, expect, test, vi } from 'vitest';

const origin = 'https://site.example';

/** Each file's text is its own path, unless a deploy gives it another. */
const tiers = {
  'shell.html': 'core',
  'index.html': 'core',
  'about.html': 'core',
  'about/team.html': 'core',
  'event.ics': 'core',
  'assets/app.js': 'core',
  'assets/engine/pdf.js': 'extra',
  'report.pdf': 'extra',
  'data/insights/blog/new.json': 'extra',
  'insights/blog/new.html': 'archive',
  'data/insights/blog/old.json': 'archive',
  'insights/blog/old.html': 'archive',
  'data/posts.search.json': 'search',
  'assets/search/shard.json': 'search',
};

const inTiers = (...wanted: string[]) =>
  Object.keys(tiers)
    .filter((path) => wanted.includes(tiers[path]))
    .sort();

let stores: Map<string, Map<string, Response>>;
let hosted: Record<string, string>;
let requests: string[];
/** Answers in the host's place, if it gives anything. */
let fault: (path: string, options?: RequestInit) => Response | Promise<Response> | false;

const offline = () => Promise.reject(new TypeError('Failed to fetch'));
const hanging = () => new Promise<Response>(() => {});
const holdingPage = () => new Response('Back soon');

const urlOf = (request) => new URL(request.url ?? request, origin);

function openCache(name: string) {
  const store = stores.get(name) ?? new Map();
  stores.set(name, store);
  return {
    match: async (request) => store.get(urlOf(request).href)?.clone(),
    put: async (request, response) => void store.set(urlOf(request).href, response),
    delete: async (request) => store.delete(urlOf(request).href),
    keys: async () => [...store.keys()].map((url) => ({ url })),
  };
}

/** The site's files on the device, once for each revision. */
const kept = () =>
  [...stores.values()]
    .flatMap((store) => [...store.keys()].map((url) => urlOf(url).pathname.slice(1)))
    .filter((path) => path !== 'last-deploy.json')
    .sort();

beforeEach(() => {
  [stores, requests, fault] = [new Map(), [], () => false];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('location', { origin });
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('self', { clients: { matchAll: async () => [] } });
  vi.stubGlobal('caches', {
    open: async (name) => openCache(name),
    match: (request, { cacheName }) => openCache(cacheName).match(request),
    keys: async () => [...stores.keys()],
    delete: async (name) => stores.delete(name),
  });
  vi.stubGlobal('fetch', async (request, options) => {
    const path = urlOf(request).pathname.slice(1);
    requests.push(path);
    return fault(path, options) || new Response(hosted[path], { status: hosted[path] ? 200 : 404 });
  });
});

/** Puts a site on the host, and gives its worker. Null removes a file. */
async function deploy(changes: Record<string, string | null> = {}) {
  const texts = { ...Object.fromEntries(Object.keys(tiers).map((url) => [url, url])), ...changes };
  hosted = Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
  const files = Object.entries(hosted).map(([url, text]) => ({
    url,
    tier: tiers[url] ?? 'core',
    revision: hash('sha256', text).slice(0, 8),
  }));
  vi.stubGlobal('SITE', { root: '', files, redirects: { '/team': '/about' } });
  vi.resetModules();
  const cache = await import('#workers/service-worker/cache.ts');
  const { respondTo } = await import('#workers/service-worker/respond.ts');

  const answer = (path: string, mode = 'navigate') =>
    respondTo({ url: origin + path, method: 'GET', mode, referrer: '' } as Request);
  async function read(path: string, mode?: string) {
    const response = await answer(path, mode);
    return [response?.status, await response?.text()];
  }
  return { ...cache, answer, read };
}

async function installed() {
  const worker = await deploy();
  await worker.installFiles();
  await worker.clearOldFiles();
  requests = [];
  return worker;
}

describe('with no network', () => {
  test.each([
    ['/?trk=x', 200, 'index.html'],
    ['/about', 200, 'about.html'],
    ['/about/', 200, 'about.html'],
    ['/about?trk=x', 200, 'about.html'],
    ['/about/team', 200, 'about/team.html'],
    ['/insights/blog/new', 200, 'shell.html'],
    ['/insights/blog/new/', 200, 'shell.html'],
    ['/insights/blog/new?trk=x', 200, 'shell.html'],
    ['/insights/blog/no-such-post', 404, 'shell.html'],
    ['/no/such/page', 404, 'shell.html'],
    ['/release-1.2', 404, 'shell.html'],
    ['/event.ics', 200, 'event.ics'],
    ['/report.pdf', 200, 'report.pdf'],
    ['/report.pdf?v=2', 200, 'report.pdf'],
  ])('%s gets %i and %s', async (path, status, file) => {
    const worker = await installed();
    fault = offline;
    expect(await worker.read(path)).toEqual([status, file]);
  });

  test('an old address redirects, with its query', async () => {
    const worker = await installed();
    fault = offline;
    const { status, headers } = await worker.answer('/team/?trk=x');
    expect([status, headers.get('Location')]).toEqual([301, `${origin}/about?trk=x`]);
  });
});

test.each([
  '/api/leads',
  '/desk',
  '/desk/leads',
  '/admin/',
  '/.well-known/jwks.json',
  '/sitemap.xml',
  '/feed.xml',
  '/robots.txt',
])('%s is left to the browser', async (path) => {
  expect((await installed()).answer(path)).toBeUndefined();
});

test('the sample report is the host’s, unless the network hangs', async () => {
  const worker = await installed();
  hosted['report.pdf'] = 'A newer report';
  expect(await worker.read('/report.pdf?v=2')).toEqual([200, 'A newer report']);

  fault = hanging;
  const reading = worker.read('/report.pdf');
  await expect.poll(() => requests).toHaveLength(2);
  vi.advanceTimersByTime(3000);
  expect(await reading).toEqual([200, 'report.pdf']);
});

test('a page of the owner’s own is waited for, however slow the network is', async () => {
  const worker = await installed();
  fault = () => new Promise((resolve) => setTimeout(resolve, 20_000, new Response('A brochure')));
  const reading = worker.read('/brochure/');
  await expect.poll(() => requests).toEqual(['brochure/']);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await reading).toEqual([200, 'A brochure']);
});

describe('an install', () => {
  test('breaks off at a holding page, which is not kept as the site', async () => {
    const worker = await deploy();
    fault = (path) => path === 'about.html' && holdingPage();
    await expect(worker.installFiles()).rejects.toThrow('about.html');
    expect(kept()).not.toContain('about.html');

    fault = () => false;
    await worker.installFiles();
    expect(await worker.read('/about')).toEqual([200, 'about.html']);
  });

  test('goes past a holding page in the browser’s cache', async () => {
    const worker = await deploy();
    fault = (path, { cache }) => path === 'assets/app.js' && cache !== 'reload' && holdingPage();
    await worker.installFiles();
    fault = offline;
    expect(await worker.read('/assets/app.js', 'cors')).toEqual([200, 'assets/app.js']);
  });

  test('does without an extra script that comes as a page, until a refill', async () => {
    const worker = await deploy();
    fault = (path) => path === 'assets/engine/pdf.js' && holdingPage();
    await worker.installFiles();
    expect(kept()).not.toContain('assets/engine/pdf.js');

    fault = () => false;
    await worker.refill();
    expect(kept()).toEqual(inTiers('core', 'extra'));
  });
});

describe('what an install leaves out', () => {
  test.each([
    ['the engine, for a visitor who saves data,', 'assets/engine/pdf.js'],
    ['an old post', 'data/insights/blog/old.json'],
  ])('%s is kept once it has been used', async (_, path) => {
    vi.stubGlobal('navigator', { connection: { saveData: true } });
    const worker = await installed();
    expect(kept()).toEqual(inTiers('core'));

    expect(await worker.read(`/${path}`, 'cors')).toEqual([200, path]);
    await expect.poll(kept).toContain(path);
    fault = offline;
    expect(await worker.read(`/${path}`, 'cors')).toEqual([200, path]);
  });

  test('the search is kept whole once its catalogue has been read', async () => {
    const worker = await installed();
    expect(kept()).toEqual(inTiers('core', 'extra'));
    await worker.read('/data/posts.search.json', 'cors');
    await expect.poll(kept).toContain('data/posts.search.json');
    await worker.refill();
    expect(kept()).toEqual(inTiers('core', 'extra', 'search'));
  });
});

test('a deploy’s scripts outlast a refill during the takeover, and are cleared by the deploy after next', async () => {
  await installed();
  const release = { 'assets/app.js': null, 'assets/next.js': 'Next', 'about.html': 'New words' };
  const second = await deploy(release);
  await second.installFiles();
  await second.refill();
  await second.clearOldFiles();
  expect(await second.read('/assets/app.js', 'cors')).toEqual([200, 'assets/app.js']);

  const third = await deploy({ ...release, 'data/insights/blog/new.json': null });
  await third.installFiles();
  await third.clearOldFiles();
  const left = inTiers('core', 'extra').filter((path) => path in hosted);
  expect(kept()).toEqual([...left, 'assets/next.js'].sort());
});
