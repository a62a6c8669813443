// Sees that no two things have one address, and follows each redirect to its end.
import { basename } from 'node:path';
import { unescape } from 'node:querystring';
import { z } from 'zod';
import { isReservedPath, routes } from '#domain/routes.ts';
import { articlePath, pageOf, paths } from '#domain/paths.ts';
import type { DocumentSource } from './documents.ts';
import { text } from '#domain/content/fields.ts';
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
  (to) => /^(\/(?![/\\\s])|https?:\/\/)/i.test(to) && URL.canParse(to, 'https://site'),
  'must start with a single / or with https://',
);

export const redirectsFile = z
  .record(z.string(), target, 'must have a line such as `/old: /new` for each redirect')
  .default({});

interface Addressed {
  /** The languages whose codes are prefixes. */
  prefixed: string[];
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

/** The redirect that applies to a path from the site's root, or to an address elsewhere. */
const redirectOf = (to: string, all: Map<string, Redirect>): Redirect | undefined =>
  to.startsWith('/') ? all.get(pageOf(to)) : undefined;

/** The link's anchor is carried over, unless the redirect names its own. */
const through = ({ to }: Redirect, link: string): string =>
  to + (to.includes('#') ? '' : link.replace(/^[^#]*/, ''));

/** Where a link ends up, so that a page can lead there at once. */
export function linkFollower(redirects: Redirect[]): (link: string) => string {
  const all = new Map(redirects.map((redirect) => [pageOf(redirect.from), redirect]));
  return (link) => {
    const redirect = redirectOf(link, all);
    return redirect ? through(redirect, link) : link;
  };
}

/** Where a chain of redirects ends. Undefined if it goes round in a circle. */
function endOf(redirect: Redirect, all: Map<string, Redirect>): string | undefined {
  const seen = new Set([redirect]);
  let { to } = redirect;
  for (let next = redirectOf(to, all); next; next = redirectOf(to, all)) {
    if (seen.has(next)) return undefined;
    seen.add(next);
    to = through(next, to);
  }
  return to;
}

export function settleAddresses(
  { posts, documents, absent, prefixed }: Addressed,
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
    const isReserved =
      isReservedPath(pageOf(path)) || prefixed.includes(pageOf(path).split('/')[1] ?? '');
    const owner = isReserved ? 'the site itself' : owners.get(pageOf(path));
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
    if (/[?#*:\\<>"|\p{Cc}]|\/\.\.?(\/|$)|\/\/|[^/]{200}/u.test(from)) {
      const message = `"${given}" cannot be redirected: give one plain path, with no ?, # or *.`;
      problems.error({ file, message });
      continue;
    }
    const isRepeat = redirectOf(from, redirects)?.to === to;
    const leadsToItself = to.startsWith('/') && pageOf(from) === pageOf(to);
    if (!isRepeat && !leadsToItself && claim(from, file))
      redirects.set(pageOf(from), { from, to, file });
  }

  return [...redirects.values()].flatMap((redirect) => {
    const to = endOf(redirect, redirects);
    if (to) return { ...redirect, to };
    const message = `the redirect from ${redirect.from} goes round in a circle: change where it leads.`;
    problems.error({ file: redirect.file, message });
    return [];
  });
}
