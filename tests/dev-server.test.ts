import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { devServer } from '#tools/vite/dev-server.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { loadSites } from '#publisher/site/site.ts';
import { contentFolder, firm, folderOf, writeFiles, yamlOf } from './support/content.ts';

test('the development server follows a content folder outside the project', async () => {
  const CONTENT_DIR = contentFolder();
  vi.stubEnv('DATA_DIR', folderOf({}));
  const vite = await createServer({
    root: folderOf({}),
    configFile: false,
    appType: 'custom',
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: 0, preTransformRequests: false },
    plugins: [devServer(await loadSites(readBuildSettings({ CONTENT_DIR })))],
  });
  onTestFinished(() => vite.close());
  await vite.listen();
  const home = async () => (await fetch(vite.resolvedUrls.local[0])).text();
  expect(await home()).toContain(firm.name);

  await expect.poll(() => vite.watcher.getWatched()[CONTENT_DIR]).toContain('firm.yaml');
  writeFiles(CONTENT_DIR, { 'firm.yaml': yamlOf({ ...firm, name: 'Renamed Firm' }) });
  await expect.poll(home, { timeout: 15_000 }).toContain('Renamed Firm');
});
