// Sees that each link that the owner wrote leads to a page, an anchor or a file of the site.
import { unescape } from 'node:querystring';
import { closest, distance } from 'fastest-levenshtein';
import { findRecord } from '#domain/attestation.ts';
import type { MenuLink } from '#domain/site.ts';
import { articlePath, paths, standardPath } from '#domain/paths.ts';
import { opensSelfAssessment, generatedFiles, translatedFiles } from '#domain/routes.ts';
import { idOf } from '#sections/fields.ts';
import { remembered } from '../cache.ts';
import type { Content, Contents, TextSource, WrittenLink } from './content.ts';
import { eventPages, listsEvents } from './events.ts';
import type { Problems } from './problems.ts';
import { linkFollower } from './redirects.ts';
import { anchorsOf } from './sections.ts';
import { latinSlugOf } from './slug.ts';
import type { FieldPath } from './yaml.ts';

/** The coded pages, those of sections, and their anchors: each with whether this site has it. */
function codedAddresses(content: Content): Map<string, boolean> {
  const { events, attestations } = content;
  const { insights, assess } = paths;
  const inSections = content.pages.flatMap((page) => [
    [page.path, true],
    ...anchorsOf(content, page).map(([anchor, isShown]) => [`${page.path}#${anchor}`, isShown]),
  ]);
  const eventAddresses = eventPages(events).flatMap(([path, { agenda, registerUrl }]) => [
    [path, true],
    [`${path}#agenda`, agenda.length],
    [`${path}#register`, !registerUrl],
  ]);
  const table = {
    [paths.contact]: true,
    [assess]: true,
    [`${assess}#questions`]: true,
    [`${assess}#website`]: content.firm.websiteCheck,
    [insights]: true,
    [`${insights}#posts`]: true,
    [paths.event]: false,
    [paths.events]: listsEvents(content),
    ...Object.fromEntries(eventAddresses),
    [paths.verify]: attestations,
    [paths.attestations]: attestations,
    ...Object.fromEntries(inSections),
  };
  return new Map(Object.entries(table).map(([address, has]) => [address, Boolean(has)]));
}

/** Every page's path, with the anchors that it has beyond those of the frame. */
export function anchorsByPage(content: Content): Map<string, string[]> {
  const pages = new Map<string, string[]>();
  for (const [address, isPresent] of codedAddresses(content)) {
    const [path = '', ...anchor] = address.split('#');
    if (isPresent) pages.set(path, [...(pages.get(path) ?? []), ...anchor]);
  }
  // The last event's end empties such a section with nobody there, and must not stop the publishing.
  for (const { path, sections } of content.pages)
    pages.get(path)?.push(...sections.filter(({ type }) => type === 'events').map(idOf));
  // Nor must the next event's taking over /event.
  pages.get(paths.event)?.push(...content.events.flatMap(({ path }) => pages.get(path) ?? []));
  for (const { slug, text } of content.posts) pages.set(articlePath(slug), text.anchors);
  for (const { path, text } of content.documents) pages.set(path, text.anchors);
  // The privacy policy opens with sections that follow from the settings.
  const { browsing, forms, device, tracking } = content.messages.privacy;
  const opening = [browsing, forms, device, tracking].map(({ title }) => latinSlugOf(title));
  const own = pages.get(paths.privacy);
  if (own) pages.set(paths.privacy, [...opening, ...own]);
  return pages;
}

/** Browsers take #top as the top of any page. */
const frameAnchors = ['', 'top', 'main', 'menu', 'contact'];

/** Every link of every menu asks. */
const codedByContent = new WeakMap<Content, Map<string, boolean>>();

/** The key that differs from the given one only in its capitals. */
const categoryMeant = ({ firm }: Content, given: string): string | undefined =>
  firm.categories.find(({ key }) => key !== given && key.toLowerCase() === given.toLowerCase())
    ?.key;

/** Whether a menu leaves an address out, as it belongs to a part that this site does without. */
export function isLeftOut(content: Content, address: string): boolean {
  if (!address.startsWith('/')) return false;
  const { pathname, searchParams, hash } = new URL(`https://site${address}`);
  if (content.documents.some(({ path }) => path === pathname)) return false;
  if (pathname === paths.insights) {
    const given = searchParams.get('category') ?? 'All';
    const wanted = categoryMeant(content, given) ?? given;
    return !content.posts.some((post) => !post.unlisted && ['All', post.category].includes(wanted));
  }
  const coded = codedByContent.get(content) ?? codedAddresses(content);
  codedByContent.set(content, coded);
  return coded.get(pathname) === false || coded.get(pathname + hash) === false;
}

/** Every link that the owner wrote in one language. One within a text is given with its page. */
export function linksIn(content: Content): WrittenLink[] {
  const { firm, events, menus, teams, placeOf } = content;
  const field = (name: string, path: FieldPath, address?: string): WrittenLink[] =>
    address ? [{ address, place: placeOf(name, path) }] : [];
  const follow = linkFollower(content.redirects);
  const menu = (list: FieldPath, links: MenuLink[] = []): WrittenLink[] =>
    links.flatMap(({ to }, index) =>
      isLeftOut(content, follow(to)) ? [] : field('menus.yaml', [...list, index, 'to'], to),
    );
  const inText = ({ file, text }: TextSource, page: string): WrittenLink[] =>
    text.links
      .filter((link) => !link.file)
      .map(({ address, line }) => ({
        address: address.startsWith('#') ? page + address : address,
        place: { file, line },
      }));
  return [
    ...field('firm.yaml', ['bookingUrl'], firm.bookingUrl),
    ...field('firm.yaml', ['linkedinUrl'], firm.linkedinUrl),
    ...teams.flatMap(({ people }, team) =>
      people.flatMap(({ linkedin }, index) =>
        field('people.yaml', [team, 'people', index, 'linkedin'], linkedin),
      ),
    ),
    // An ended event shows no registration link.
    ...events.flatMap(({ file, ended, registerUrl }) =>
      ended ? [] : field(file, ['registerUrl'], registerUrl),
    ),
    ...menu(['header'], menus.header),
    ...(menus.footer ?? []).flatMap(({ links }, column) =>
      menu(['footer', column, 'links'], links),
    ),
    ...content.redirects.map(({ to, place }) => ({ address: to, place })),
    ...content.pages.flatMap(({ path, links }) =>
      links
        // That is told where it is written.
        .filter(({ address }) => address !== firm.bookingUrl)
        .map((link) => ({ ...link, address: link.address.replace(/^#/, `${path}#`) }))
        .filter(({ address, isOptional }) => !(isOptional && isLeftOut(content, follow(address)))),
    ),
    ...content.documents.flatMap((page) => inText(page, page.path)),
    ...content.posts.flatMap((post) => inText(post, articlePath(post.slug))),
  ];
}

interface Fault {
  state: string;
  cure: string;
}

/** Names a near miss, if there is one. */
function cureFor(given: string, choices: string[], otherwise: string, mark = ''): string {
  const nearest = choices.length > 0 && closest(given.toLowerCase(), choices);
  const isNear = nearest && distance(given.toLowerCase(), nearest) <= 2;
  return isNear ? `you may mean ${mark}${nearest}` : otherwise;
}

type FaultFinder = (address: string, language: string, hops?: number) => Fault | undefined;

const noPage = 'leads to no page or file';

/** Gives what is wrong with an address from the site's root, on a page of one language. */
function faultFinder(contents: Contents): FaultFinder {
  const [{ language: firstLanguage, snapshot, redirects, events, attestations }] = contents;
  const pagesByLanguage = new Map(contents.map((each) => [each.language, anchorsByPage(each)]));
  const follow = linkFollower(redirects);
  const calendars = eventPages(events).map(([path]) => `${path}.ics`);
  const absent = [paths.calendar, ...(attestations ? [] : [paths.keys, paths.withdrawals])];
  const isOwnFile = (path: string): boolean =>
    [path, `${path}.html`, `${path}/index.html`].some((name) => snapshot.public.has(name.slice(1)));

  return function faultOf(address, language, hops = 0): Fault | undefined {
    const { pathname, hash, searchParams } = new URL(`https://site${address}`);
    const [, start = ''] = pathname.split('/');
    const prefix = start !== firstLanguage && pagesByLanguage.has(start) ? `/${start}` : '';
    const shownIn = prefix ? start : language;
    const encoded = pathname.slice(prefix.length).replace(/\/$/, '') || '/';
    const path = unescape(encoded).normalize();
    const isGenerated = (prefix ? translatedFiles : generatedFiles).includes(path);
    if (calendars.includes(path)) return undefined;
    if (isOwnFile(prefix + path) || (isGenerated && !absent.includes(path))) return undefined;

    const target = follow(encoded + hash);
    if (target !== encoded + hash) {
      // Chains are one step long by now, unless they go through a language's prefix.
      if (hops > contents.length)
        return { state: 'goes round in a circle', cure: 'change where it leads' };
      const fault = target.startsWith('/') ? faultOf(target, shownIn, hops + 1) : undefined;
      // That is told where the redirect is written.
      return fault?.state === noPage ? undefined : fault;
    }

    const meant = categoryMeant(contents[0], searchParams.get('category') ?? '');
    if (meant && path === paths.insights)
      return { state: 'names no category', cure: `you may mean ${meant}` };

    const pages = pagesByLanguage.get(shownIn);
    // Hosts tell capitals apart.
    const anchors = /\p{Lu}/u.test(path) ? undefined : pages?.get(standardPath(path));
    if (!anchors) {
      const cure = 'name a published post or page, or a file in public/';
      return { state: noPage, cure: cureFor(path, [...(pages?.keys() ?? [])], cure) };
    }
    const anchor = unescape(hash.slice(1)).normalize();
    const isData =
      path === paths.verify ? findRecord(hash) : path === paths.assess && opensSelfAssessment(hash);
    if (isData || frameAnchors.includes(anchor) || anchors.includes(anchor)) return undefined;
    const page = shownIn === firstLanguage ? 'its page' : `its page in ${shownIn}/`;
    const cure = cureFor(anchor, anchors, 'name one of its headings, or leave the anchor out', '#');
    return { state: `names an anchor that ${page} does not have`, cure };
  };
}

export function checkLinks(
  contents: Contents,
  siteUrl: string | undefined,
  problems: Problems,
): void {
  const [first] = contents;
  const faultOf = faultFinder(contents);
  // An untranslated text is checked in every language, and told of in the first where it fails.
  const told = new Set<string>();
  for (const content of contents) {
    const faultHere = remembered((address) => {
      if (address.startsWith('/')) return faultOf(address, content.language);
      const rest = siteUrl && address.startsWith(siteUrl) ? address.slice(siteUrl.length) : '';
      return /^[/?#]/.test(rest) ? faultOf(rest, first.language) : undefined;
    });
    const language = content === first ? undefined : content.language;
    for (const { address, place } of linksIn(content)) {
      const fault = faultHere(address);
      const key = fault && `${place.file}:${place.line}:${address}`;
      if (!fault || !key || told.has(key)) continue;
      told.add(key);
      problems.error({ ...place, language }, `the link to "${address}" ${fault.state}`, fault.cure);
    }
  }
  if (faultOf(paths.privacy, first.language)) {
    const cause = 'every form links to this page, and it is missing';
    problems.error(first.placeOf('pages/privacy-policy.md'), cause, 'restore it');
  }
}
