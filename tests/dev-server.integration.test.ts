import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { contentFolder, firm, folderOf, writeFiles, yamlOf } from './support/content.ts';

test('the development server follows a content folder outside the project', async () => {
  const CONTENT_DIR = contentFolder();
  vi.stubEnv('CONTENT_DIR', CONTENT_DIR);
  vi.stubEnv('DATA_DIR', folderOf({}));
  const vite = await createServer({
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: 0, preTransformRequests: false },
  });
  onTestFinished(() => vite.close());
  await vite.listen();
  const read = async (path = '') => (await fetch(vite.resolvedUrls.local[0] + path)).text();
  expect(await read()).toContain(firm.name);
  expect(await read('src/app/client.tsx')).toContain('hydrated');

  await expect.poll(() => vite.watcher.getWatched()[CONTENT_DIR]).toContain('firm.yaml');
  writeFiles(CONTENT_DIR, { 'firm.yaml': yamlOf({ ...firm, name: 'Renamed Firm' }) });
  await expect.poll(read, { timeout: 15_000 }).toContain('Renamed Firm');
});
