// Redirects, in the form that each kind of host and the service worker can follow.
import { posix } from 'node:path';
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { articlePath, pageOf } from '#domain/paths.ts';
import { fillPieces } from '#messages/fill.ts';
import { ready, type Output } from '../output.ts';
import { inLanguage } from './languages.ts';
import { policyHash } from './security-policy.ts';
import type { Site, Sites } from './site.ts';

/** Each redirect is repeated under every language's prefix. */
const allRedirects = (sites: Sites): { from: string; to: string }[] =>
  sites.flatMap((site) =>
    sites[0].content.redirects
      .filter(({ from }) => !site.prefix || inLanguage(site, from) !== from)
      .map(({ from, to }) => ({ from: site.prefix + from, to: inLanguage(site, to) })),
  );

const addressOf = ({ settings }: Site, path: string): string =>
  (path.startsWith('/') ? settings.base + path.slice(1) : path).replace(/[^!-~]+/g, encodeURI);

/** Unlike the refresh, which serves browsers without scripts, it takes the query and anchor along. */
const script =
  '{const to=new URL(document.links[0].href);to.search||=location.search;to.hash||=location.hash;location.replace(to)}';

function redirectingPage(site: Site, to: string): string {
  const t = site.content.messages;
  const address = addressOf(site, to);
  const policy = `default-src 'none'; script-src ${policyHash(script)}`;
  const link = <a href={address}>{to}</a>;
  return `<!doctype html>${renderToString(
    <html lang={t.language.locale}>
      <meta charSet="utf-8" />
      <meta httpEquiv="Content-Security-Policy" content={policy} />
      <meta httpEquiv="refresh" content={`0; url=${address}`} />
      <meta name="color-scheme" content="light dark" />
      <link rel="canonical" href={new URL(address, site.url).href} />
      <title>{site.content.firm.name}</title>
      <p>{fillPieces<typeof t.prose.moved, JSX.Element>(t.prose.moved, { address: link })}</p>
      <script dangerouslySetInnerHTML={{ __html: script }} />
    </html>,
  )}`;
}

function rulesFile(sites: Sites): string {
  const [site] = sites;
  // Netlify alone would serve the redirecting page instead, unless its rule is forced.
  const status = process.env.NETLIFY ? '301!' : '301';
  const rules = allRedirects(sites).flatMap(({ from, to }) =>
    [from, ...(posix.extname(from) ? [] : [`${from}/`])].map(
      (path) => `${addressOf(site, path)} ${addressOf(site, to)} ${status}\n`,
    ),
  );
  return rules.join('') + (site.content.snapshot.public.get('_redirects')?.read().toString() ?? '');
}

export function redirectFiles(sites: Sites): [string, Output][] {
  const rules = rulesFile(sites);
  const files: [string, Output][] = rules ? [['/_redirects', ready(rules)]] : [];
  for (const { from, to } of allRedirects(sites)) {
    const path = from + (from.endsWith('.html') ? '' : '/index.html');
    files.push([path, ready(redirectingPage(sites[0], to))]);
  }
  return files;
}

/** For the service worker, which everyone can read, and so is told of no unlisted post. */
export function offlineRedirects(sites: Sites): Record<string, string> {
  const [site] = sites;
  const unlisted = site.posts.filter((post) => post.unlisted).map(({ slug }) => articlePath(slug));
  return Object.fromEntries(
    allRedirects(sites)
      .filter(({ to }) => !unlisted.some((path) => pageOf(to).endsWith(path)))
      .map(({ from, to }) => [pageOf(from), addressOf(site, to)]),
  );
}
