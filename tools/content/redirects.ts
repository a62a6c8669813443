// Sees that no two things have one address, and follows each redirect to its end.
import { unescape } from 'node:querystring';
import { basename } from 'node:path';
import { z } from 'zod';
import { routes } from '#app/routes.ts';
import { articlePath, paths } from '#domain/paths.ts';
import type { DocumentSource } from './documents.ts';
import { text } from './fields.ts';
import type { PostSource } from './posts/read.ts';
import type { Problems } from './problems.ts';

export interface Redirect {
  /** A path from the site's root, not encoded, with no slash at its end. */
  from: string;
  /** A path from the site's root, or an address elsewhere. */
  to: string;
  file: string;
}

const target = text.refine(
  (to) => /^\/(?![/\\])/.test(to) || (/^https?:\/\//i.test(to) && URL.canParse(to)),
  'must start with a single / or with https://',
);

export const redirectsFile = z
  .record(z.string(), target, 'must have a line such as `/old: /new` for each redirect')
  .default({});

/** The server's and the build's own folders, and the prefixes of languages. */
const reserved =
  /^\/(api|desk|admin|data|assets|verify|attestations|en|fr|de|it|\.well-known)(\/|$)|^\/(404|shell)$/;

/** A host serves /a, /a/, /a.html and /a/index.html from one file. */
export const pageOf = (path: string): string =>
  unescape(path.replace(/[?#].*/, ''))
    .normalize()
    .toLowerCase()
    .replace(/(\/index)?(\.html)?\/*$/, '') || '/';

interface Addressed {
  posts: PostSource[];
  documents: DocumentSource[];
  /** Coded pages that this site does without, so that their addresses are free. */
  absent: string[];
}

const asPath = (given: string): string =>
  unescape(given.replace(/^https?:\/\/[^/]+/i, ''))
    .normalize()
    .replace(/^\/*/, '/')
    .replace(/(.)\/+$/, '$1');

function followed(redirect: Redirect, all: Map<string, Redirect>): string | undefined {
  const seen = new Set([redirect]);
  let { to } = redirect;
  for (let next = all.get(pageOf(to)); next; next = all.get(pageOf(to))) {
    if (seen.has(next)) return undefined;
    seen.add(next);
    to = next.to + (next.to.includes('#') ? '' : to.replace(/^[^#]*/, ''));
  }
  return to;
}

export function settleAddresses(
  { posts, documents, absent }: Addressed,
  listed: Redirect[],
  problems: Problems,
): Redirect[] {
  const coded = [
    ...Object.values(routes),
    ...Object.values(paths).filter((path) => path.includes('.')),
  ];
  const owners = new Map(
    coded.filter((path) => !absent.includes(path)).map((path) => [pageOf(path), 'the site itself']),
  );
  function claim(path: string, file: string): boolean {
    const owner = reserved.test(pageOf(path)) ? 'the site itself' : owners.get(pageOf(path));
    if (owner) problems.error({ file, message: `${path} is also used by ${owner}: change one.` });
    else owners.set(pageOf(path), basename(file).startsWith('index.') ? file : basename(file));
    return !owner;
  }

  const pages = [...documents, ...posts.map((post) => ({ ...post, path: articlePath(post.slug) }))];
  for (const { path, file } of pages) claim(path, file);

  const aliases = pages.flatMap(({ aliases, path, file }) =>
    aliases.map((from) => ({ from, to: path, file })),
  );
  const redirects = new Map<string, Redirect>();
  for (const { from: given, to, file } of [...listed, ...aliases]) {
    const from = asPath(given);
    const earlier = redirects.get(pageOf(from));
    if (/[?#*:\\<>"|\p{Cc}]|\/\.\.?(\/|$)|\/\/|[^/]{200}/u.test(from)) {
      const message = `"${given}" cannot be redirected: give one plain path, with no ?, # or *.`;
      problems.error({ file, message });
    } else if (earlier?.to !== to && pageOf(from) !== pageOf(to) && claim(from, file)) {
      redirects.set(pageOf(from), { from, to, file });
    }
  }
  // Nobody asked for these, so they give way to whatever else wants the address.
  for (const { formerSlug, slug, file } of posts) {
    const from = articlePath(formerSlug);
    if (owners.has(pageOf(from)) || redirects.has(from)) continue;
    redirects.set(from, { from, to: articlePath(slug), file });
  }

  return [...redirects.values()].flatMap((redirect) => {
    const to = followed(redirect, redirects);
    if (to) return { ...redirect, to };
    const message = `the redirect from ${redirect.from} goes round in a circle: change where it leads.`;
    return problems.error({ file: redirect.file, message }) ?? [];
  });
}
