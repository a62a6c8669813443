import type { Portrayed, WithPortrait } from '#domain/content.ts';
import { paths } from '#domain/paths.ts';
import type { Post, PostCard } from '#domain/post.ts';
import type { Prose } from '#domain/prose.ts';
import type { SiteData } from '#domain/site.ts';
import { checkOrThrow } from '../content/check.ts';
import type { Content, DocumentSource } from '../content/content.ts';
import { printWarnings } from '../content/problems.ts';
import { linkFollower } from '../content/redirects.ts';
import { paletteCss } from '#ui/palette.ts';
import { assetAdder, type AddAsset, type Files } from '../files/assets.ts';
import { iconSprite } from '../files/icon-sprite.ts';
import { openPictures } from '../files/pictures/outputs.ts';
import { documentProse } from '../markdown/prose.ts';
import type { Output } from '../output.ts';
import { readSnapshot } from '../snapshot.ts';
import { inLanguage, prefixOf } from './languages.ts';
import { privacyPractices } from './privacy-practices.ts';
import type { BuildSettings } from '../settings.ts';
import { sitePosts } from './site-posts.ts';
import { richCss } from './site-prose.ts';

export type Portray = <Someone extends Portrayed>(someone: Someone) => WithPortrait<Someone>;

/** One language's checked content with its pictures made. Every page and file is made from this. */
export interface Site {
  /** Its `siteUrl` ends with the language's prefix. */
  settings: BuildSettings;
  /** The public address of what all languages share. */
  rootUrl: string;
  /** Such as /fr. The first language has none. */
  prefix: string;
  content: Content;
  files: Files;
  addAsset: AddAsset;
  /** The palette, as CSS. */
  colours: string;
  /** The icon sprite's address. */
  icons: string;
  /** The firm's own logo, as the header shows it. */
  logo?: SiteData['logo'];
  portray: Portray;
  documents: (Omit<DocumentSource, 'text'> & { text: Prose })[];
  /** Newest first, unlisted ones included. */
  posts: Post[];
  /** The listed posts. */
  index: PostCard[];
}

const initialsOf = (name: string): string =>
  (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();

/** A later language takes what it shares from the `first`. */
async function siteOf(given: BuildSettings, content: Content, first?: Site): Promise<Site> {
  const prefix = prefixOf(content.language, content.firm.languages);
  const settings = { ...given, siteUrl: given.siteUrl + prefix };
  const files: Files = new Map(first?.files);
  const addAsset = assetAdder(files, settings.base);
  const outputs = new Map<string, Output>();
  const pictures = openPictures((name, extension, output) => {
    const path = `assets/${name}-${output.key.slice(0, 8)}.${extension}`;
    outputs.set(path, output);
    return settings.base + path;
  }, content.palette);
  const photos = new Map([...content.photos].map(([name, photo]) => [name, pictures.photo(photo)]));
  const portray: Portray = ({ image = '', fallback, ...someone }) => ({
    ...someone,
    initials: fallback ?? initialsOf(someone.name),
    picture: photos.get(image),
  });
  const icons = addAsset('icons', 'svg', await iconSprite());
  const logo = content.logo && pictures.logo(content.logo);
  const follow = linkFollower(content.redirects);
  const linkTo = (path: string): string =>
    inLanguage({ prefix, content }, follow(path)).replace(/^\//, () => settings.base);
  const publisher = { words: content.messages.prose, pictures, linkTo, richCss };
  const posts = sitePosts(content, portray, publisher);
  const documents = content.documents.map((document) => {
    const opening =
      document.path === paths.privacy
        ? privacyPractices(content.messages, { settings, content })
        : [];
    return {
      ...document,
      text: documentProse(document, opening, publisher),
    };
  });
  for (const [path, { make }] of outputs) if (!files.has(path)) files.set(path, await make());
  return {
    settings,
    rootUrl: given.siteUrl,
    prefix,
    content,
    files,
    addAsset,
    colours: paletteCss(content.palette),
    icons,
    logo,
    portray,
    documents,
    ...posts,
  };
}

/** The first language's comes first. */
export type Sites = [Site, ...Site[]];

export async function loadSites(settings: BuildSettings): Promise<Sites> {
  const options = { today: new Date(), siteUrl: settings.siteUrl };
  const { contents, problems } = await checkOrThrow(readSnapshot(settings), options);
  printWarnings(problems);
  const sites: Sites = [await siteOf(settings, contents[0])];
  for (const content of contents.slice(1)) sites.push(await siteOf(settings, content, sites[0]));
  return sites;
}
