import { expect, test } from 'vitest';
import { render } from '#app/server.tsx';
import { firm } from './support/firm.ts';
import { english, french, german } from './support/messages.ts';

const notFoundIn = (messages, prefix) => ({
  site: { root: '', prefix, base: prefix, firm, menus: { header: [], footer: [] } },
  messages: { language: messages.language, shell: messages.shell, contact: messages.contact },
  page: { name: 'not-found', path: '/*', messages: { notFound: messages.notFound } },
});

test('renders in different languages can overlap', async () => {
  const documents = [notFoundIn(english, ''), notFoundIn(french, '/fr'), notFoundIn(german, '/de')];
  const together = await Promise.all(documents.map(render));

  for (const [index, data] of documents.entries()) {
    expect(together[index]).toContain(data.messages.shell.skipToContent);
    expect(together[index]).toContain(data.page.messages.notFound.title);
    expect(together[index]).toContain(`href="${data.site.base}/"`);
    expect(together[index]).toBe(await render(data));
  }
});

test('a page has no messages but those of its own document', async () => {
  const data = notFoundIn(english, '');
  await render(data);
  await expect(render({ ...data, page: { ...data.page, messages: {} } })).rejects.toThrow(
    TypeError,
  );
});
