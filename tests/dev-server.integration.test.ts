import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { firm, folderOf, smallFolder, writeFiles } from './support/content.ts';

test('the development server follows a content folder outside the project', async () => {
  const CONTENT_DIR = smallFolder();
  vi.stubEnv('CONTENT_DIR', CONTENT_DIR);
  vi.stubEnv('DATA_DIR', folderOf({}));
  const vite = await createServer({
    logLevel: 'warn',
    // No browser asks for the packages.
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, preTransformRequests: false },
  });
  onTestFinished(() => vite.close());
  await vite.listen();
  const read = async (path = '') => (await fetch(vite.resolvedUrls.local[0] + path)).text();
  expect(await read()).toContain(firm.name);
  expect(await read('src/app/client.tsx')).toContain('hydrated');

  const watched = () => vite.watcher.getWatched()[join(CONTENT_DIR, 'pages')];
  await expect.poll(watched).toContain('home.yaml');
  writeFiles(CONTENT_DIR, { 'pages/home.yaml': 'title: Reworded\nsections: [type: posts]\n' });
  await expect.poll(read, { timeout: 15_000 }).toContain('Reworded');
});
