// The check of the owner's links trusts the coded pages. This reads the built HTML instead.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { parse } from 'node-html-parser';
import { paths } from '#domain/paths.ts';
import { generatedFiles } from '#domain/routes.ts';
import { findRecord } from '#domain/attestation.ts';
import { anchorsByPage } from '#publisher/content/links.ts';
import { build } from './support/builds.ts';
import { content } from './support/pages.ts';

test('the stock site has no broken link, and has every address that an owner may link to', async () => {
  const root = await build();
  const documents = new Map(
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(html|svg)$/.test(name))
      .map((name) => [
        join(root, name),
        parse(readFileSync(join(root, name), 'utf8'), {
          blockTextElements: { script: true, style: true },
        }),
      ]),
  );
  function exists(url: URL) {
    const path = join(root, decodeURIComponent(url.pathname));
    const file = [`${path}.html`, join(path, 'index.html'), path].find(existsSync);
    const id = findRecord(url.hash) ? '' : decodeURIComponent(url.hash.slice(1));
    return (
      url.pathname === paths.inbox || (file && (!id || documents.get(file)?.getElementById(id)))
    );
  }

  const origin = 'https://site';
  const shown = [...documents].flatMap(([file, document]) =>
    document
      .querySelectorAll('[href], [src], [srcset], [action]')
      .flatMap(({ attributes: { href, src, action, srcset = '' } }) => [
        href,
        src,
        action,
        ...srcset.split(/ \d+w,? ?/),
      ])
      .filter(Boolean)
      .map((address) => new URL(address, origin + file.slice(root.length))),
  );
  const promised = [
    // There is one only where the owner has a redirect.
    ...generatedFiles.filter((path) => path !== '/_redirects'),
    ...[...anchorsByPage(content)].flatMap(([path, anchors]) =>
      ['main', 'menu', 'contact', ...anchors].map((anchor) => `${path}#${anchor}`),
    ),
  ].map((address) => new URL(address, origin));

  expect(shown.length).toBeGreaterThan(1000);
  const own = [...new Set([...shown, ...promised].map(String))].filter((url) =>
    url.startsWith(`${origin}/`),
  );
  expect(own.filter((url) => !exists(new URL(url)))).toEqual([]);
});
