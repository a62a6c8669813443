import { test as base, expect } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import { readPdf } from '../tests/support/pdf.ts';
import { build } from './support/builds.ts';
import { startHost } from './support/host.ts';
import { visitor } from './support/test.ts';
import { hasWebKit, startWebKit } from './support/webkit.ts';

type WebKit = Awaited<ReturnType<typeof startWebKit>>;

const test = base.extend<{ webkit: WebKit }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  webkit: async ({}, use, testInfo) => {
    const webkit = await startWebKit(testInfo.outputPath());
    await use(webkit);
    await webkit.close();
  },
});

test.skip(!hasWebKit, 'webkit2gtk-driver, xvfb or xauth is not installed');
test.describe.configure({ timeout: 180_000 });

/** From the dashboard's first step to the text of the PDF that the page hands to the browser. */
async function reportFor(webkit: WebKit, companyName: string) {
  // WebDriver cannot reach a saved file, so it is read on its way there.
  await webkit.evaluate(`void (URL.createObjectURL = new Proxy(URL.createObjectURL, {
    apply(create, _, [file]) {
      file.arrayBuffer().then((bytes) => (window.saved = [...new Uint8Array(bytes)]));
      return create(file);
    },
  }))`);
  await webkit.fill('//*[@id="website"]', 'example.com');
  await webkit.press('Start AI Safety Assessment');
  await webkit.press('Get My Report');
  for (const [name, value] of Object.entries({ ...visitor, companyName })) {
    // These keys select what the form may have remembered, so that typing replaces it.
    await webkit.fill(`//dialog[@open]//*[@name="${name}"]`, '\uE009a\uE000');
    await webkit.fill(`//dialog[@open]//*[@name="${name}"]`, value);
  }
  await webkit.press('Download my report');
  await webkit.until(`'saved' in window`);
  return (await readPdf(new Uint8Array(await webkit.evaluate('saved')))).text;
}

test('WebKit goes from Home to the PDF, online and offline, and both leads arrive @all', async ({
  webkit,
}) => {
  const host = await startHost(await build());
  try {
    await webkit.open();
    await webkit.visit(`${host.url}/`);
    await webkit.press('Try the AI Safety Dashboard');
    expect(await reportFor(webkit, 'Online AG')).toContain('Online AG');
    await expect.poll(host.leads).toHaveLength(1);
    // A page that is left in mid-write keeps WebKit's database locked from its back-forward cache.
    await webkit.until(`!document.querySelector('dialog[open]')`);

    await webkit.until(`navigator.serviceWorker.controller?.state === 'activated'`);
    await host.stop();
    await webkit.visit(`${host.url}${paths.assess}/?trk=x`);
    expect(await reportFor(webkit, 'Offline AG')).toContain('Offline AG');
    await webkit.until(`document.body.innerText.includes('saved on this device')`);

    await host.restart();
    await webkit.visit(`${host.url}/`);
    await expect
      .poll(host.leads)
      .toMatchObject([{ companyName: 'Online AG' }, { companyName: 'Offline AG' }]);
  } finally {
    await host.dispose();
  }
});
