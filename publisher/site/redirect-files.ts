// Redirects, in the form that each kind of host and the service worker can follow.
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Element } from 'hast';
import { h } from 'hastscript';
import { articlePath, pageOf } from '#domain/paths.ts';
import { fillPieces } from '#messages/fill.ts';
import { toHtml } from '../markdown/render.ts';
import { publicDir } from '../places.ts';
import type { Files } from '../files/assets.ts';
import { policyHash } from './security-policy.ts';
import type { Site } from './site.ts';

const addressOf = ({ settings }: Site, path: string): string =>
  (path.startsWith('/') ? settings.base + path.slice(1) : path).replace(/[^!-~]+/g, encodeURI);

/** Unlike the refresh, which serves browsers without scripts, it takes the query and anchor along. */
const script =
  '{const to=new URL(document.links[0].href);to.search||=location.search;to.hash||=location.hash;location.replace(to)}';

function redirectingPage(site: Site, to: string): string {
  const t = site.content.messages;
  const address = addressOf(site, to);
  const policy = `default-src 'none'; script-src ${policyHash(script)}`;
  const page = h('html', { lang: t.language.locale }, [
    h('meta', { charSet: 'utf-8' }),
    h('meta', { httpEquiv: 'Content-Security-Policy', content: policy }),
    h('meta', { httpEquiv: 'refresh', content: `0; url=${address}` }),
    h('meta', { name: 'color-scheme', content: 'light dark' }),
    h('link', { rel: 'canonical', href: new URL(address, site.settings.siteUrl).href }),
    h('title', site.content.firm.name),
    h(
      'p',
      fillPieces<typeof t.prose.moved, Element>(t.prose.moved, {
        address: h('a', { href: address }, to),
      }),
    ),
    h('script', script),
  ]);
  return toHtml([{ type: 'doctype' }, page]);
}

function rulesFile(site: Site): string {
  // Netlify alone would serve the redirecting page instead, unless its rule is forced.
  const status = process.env.NETLIFY ? '301!' : '301';
  const rules = site.content.redirects.flatMap(({ from, to }) =>
    [from, ...(posix.extname(from) ? [] : [`${from}/`])].map(
      (path) => `${addressOf(site, path)} ${addressOf(site, to)} ${status}\n`,
    ),
  );
  const own = join(publicDir, '_redirects');
  return rules.join('') + (existsSync(own) ? readFileSync(own, 'utf8') : '');
}

/** `built` holds the site's other files. */
export function redirectFiles(site: Site, built: Files): Files {
  const rules = rulesFile(site);
  const files: Files = new Map(rules ? [['_redirects', rules]] : []);
  for (const { from, to } of site.content.redirects) {
    const name = from.slice(1) + (from.endsWith('.html') ? '' : '/index.html');
    files.set(name, redirectingPage(site, to));
    // Once a folder has a page's name, some hosts look only inside it.
    const [folder] = /^([a-z]{2}\/)?[^/]+/.exec(name) ?? [];
    const hidden = built.get(`${folder}.html`);
    if (hidden) files.set(`${folder}/index.html`, hidden);
  }
  return files;
}

/** For the service worker, which everyone can read, and so is told of no unlisted post. */
export function offlineRedirects(site: Site): Record<string, string> {
  const unlisted = site.posts.filter((post) => post.unlisted).map(({ slug }) => articlePath(slug));
  return Object.fromEntries(
    site.content.redirects
      .filter(({ to }) => !unlisted.some((path) => pageOf(to).endsWith(path)))
      .map(({ from, to }) => [pageOf(from), addressOf(site, to)]),
  );
}
