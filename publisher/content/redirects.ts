// Sees that no two things have one address, and follows each redirect to its end.
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { eventPath, pageOf, paths } from '#domain/paths.ts';
import { generatedFiles, isReservedPath, routes } from '#domain/routes.ts';
import { eventSlugOf } from './events.ts';
import type { Context, MarkdownFile } from './markdown-files.ts';
import type { Place } from './problems.ts';
import type { YamlFiles } from './yaml-files.ts';

export interface Redirect {
  /** A path from the site's root, not encoded, with no slash at its end. */
  from: string;
  /** A path from the site's root, or an address elsewhere. */
  to: string;
  place: Place;
}

interface Addressed {
  yaml: YamlFiles;
  /** The posts and the pages. */
  texts: { path: string; original: MarkdownFile<{ aliases: string[] }> }[];
  sectionPages: { name: string; path: string }[];
  hasMadeImprint: boolean;
}

const asPath = (given: string): string =>
  unescape(given.replace(/^https?:\/\/[^/]+/i, ''))
    .normalize()
    .replace(/^\/*/, '/')
    .replace(/(.)\/+$/, '$1');

/** The redirect that applies to a path from the site's root, or to an address elsewhere. */
const redirectOf = (to: string, all: Map<string, Redirect>): Redirect | undefined =>
  to.startsWith('/') ? all.get(pageOf(to)) : undefined;

const partsOf = (address: string): string[] => /^([^?#]*)([^#]*)(.*)/s.exec(address) ?? [];

/** The link's query and anchor are carried over, unless the redirect names its own. */
function through({ to }: Redirect, link: string): string {
  const [, path, ownQuery, ownAnchor] = partsOf(to);
  const [, , query, anchor] = partsOf(link);
  return [path, ownQuery || query, ownAnchor || anchor].join('');
}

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

/** Each part of an address becomes a file's name, which disks limit. */
const longestName = 200;

/**
 * Gives a function that takes an address for a page or a redirect, unless something else has it.
 * That is a problem at `place`, where one is given.
 */
function addressClaimer(
  { yaml: { values, events }, hasMadeImprint }: Addressed,
  { folder, problems }: Context,
): (path: string, place: Place | undefined, name: string) => boolean {
  const site = 'the site itself';
  const coded = [
    ...Object.values(routes).filter(
      (path) => !path.startsWith(paths.events) && path !== paths.contact,
    ),
    ...(Object.values(events).some(Boolean) ? [paths.event] : []),
    ...(hasMadeImprint ? [paths.imprint] : []),
  ];
  const files = new Map([
    ...[...folder.snapshot.public.keys()].map((name) => [`/${name}`, `public/${name}`] as const),
    ...generatedFiles.map((path) => [path, site] as const),
  ]);
  const owners = new Map<string, string>(
    [...files, ...coded.map((path) => [path, site] as const)].map(([path, owner]) => [
      pageOf(path),
      owner,
    ]),
  );
  const prefixes = values.firm?.languages.slice(1) ?? [];

  return (path, place, name) => {
    const page = pageOf(path);
    const names = path.split('/');
    if (names.some((each) => Buffer.byteLength(each) > longestName)) {
      if (place)
        problems.error(place, 'this address is too long', `keep it to ${longestName} letters`);
      return false;
    }
    // A file cannot be the folder of another.
    const file = names
      .map((_, count) => names.slice(0, count).join('/'))
      .find((each) => files.has(each));
    const isReserved =
      isReservedPath(page) ||
      prefixes.includes(page.split('/')[1] ?? '') ||
      path.includes('.html/');
    const owner = isReserved ? site : (owners.get(page) ?? files.get(file ?? ''));
    if (!owner) owners.set(page, name);
    else if (place) problems.error(place, `${path} is also used by ${owner}`, 'change one');
    return !owner;
  };
}

export function settleAddresses(addressed: Addressed, context: Context): Redirect[] {
  const { yaml, texts } = addressed;
  const { problems } = context;
  const claim = addressClaimer(addressed, context);
  for (const name of Object.keys(yaml.events).filter((file) => yaml.events[file])) {
    const slug = eventSlugOf(name);
    const place = { file: context.folder.pathOf(name) };
    if (slug) claim(eventPath(slug), place, name);
    else problems.error(place, 'this name cannot be an address', 'name the file in Latin letters');
  }
  for (const { name, path } of addressed.sectionPages)
    claim(path, { file: context.folder.pathOf(name) }, name);
  for (const { path, original } of texts)
    claim(path, original.places.slug ?? { file: original.file.path }, original.name);

  const listed = Object.entries(yaml.values.redirects ?? {}).map(([from, to]) => ({
    from,
    to,
    place: yaml.placeOf('redirects.yaml', [from]),
  }));
  const aliases = texts.flatMap(({ path, original: { fields, places, file } }) =>
    fields.aliases.map((from) => ({
      from,
      to: path,
      place: places.aliases ?? { file: file.path },
    })),
  );
  const redirects = new Map<string, Redirect>();
  for (const { from: given, to, place } of [...listed, ...aliases]) {
    const from = asPath(given);
    if (/[?#*:\\<>"|\p{Cc}]|\/\.\.?(\/|$)|\/\//u.test(from)) {
      problems.error(
        place,
        `"${given}" cannot be redirected`,
        'give one plain path, with no ?, # or *',
      );
      continue;
    }
    const isRepeat = redirectOf(from, redirects)?.to === to;
    const leadsToItself = to.startsWith('/') && pageOf(from) === pageOf(to);
    if (!isRepeat && !leadsToItself && claim(from, place, `the redirect to ${to}`))
      redirects.set(pageOf(from), { from, to, place });
  }

  // People shorten a post's address to its first part, which is the owner's to use if they wish.
  const from = posix.dirname(paths.insights);
  if (claim(from, undefined, 'the site itself'))
    redirects.set(from, { from, to: paths.insights, place: { file: 'redirects.yaml' } });

  return [...redirects.values()].flatMap((redirect) => {
    const to = endOf(redirect, redirects);
    if (to) return { ...redirect, to };
    const cause = `the redirect from ${redirect.from} goes round in a circle`;
    problems.error(redirect.place, cause, 'change where it leads');
    return [];
  });
}
