import type { Portrayed, WithPortrait } from '#domain/content.ts';
import { paths } from '#domain/paths.ts';
import type { Post, PostCard } from '#domain/post.ts';
import type { Prose } from '#domain/prose.ts';
import type { SiteData } from '#domain/site.ts';
import type { DocumentSource } from '../content/documents.ts';
import { loadContent, portrayedIn, type Content } from '../content/load.ts';
import { linkFollower } from '../content/redirects.ts';
import { paletteCss } from '#ui/palette.ts';
import { assetAdder, type AddAsset, type Files } from '../files/assets.ts';
import { iconSprite } from '../files/icon-sprite.ts';
import { logoPicture, openPictures, picturesOf, type Pictures } from '../files/pictures.ts';
import { inLanguage, prefixOf } from './languages.ts';
import { privacyPractices } from './privacy-practices.ts';
import type { BuildSettings } from '../settings.ts';
import { sitePosts } from './site-posts.ts';
import { documentProse } from './site-prose.ts';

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
  pictures: Pictures;
  /** The palette, as CSS. */
  colours: string;
  /** The icon sprite's address. */
  icons: string;
  /** The firm's own logo, as the header shows it. */
  logo?: SiteData['logo'];
  portray: Portray;
  documents: (DocumentSource & { text: Prose })[];
  /** Newest first, unlisted ones included. */
  posts: Post[];
  /** The listed posts. */
  index: PostCard[];
}

const initialsOf = (name: string): string =>
  (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();

/** A later language takes what it shares from the `first`. */
export async function loadSite(
  given: BuildSettings,
  language?: string,
  first?: Site,
): Promise<Site> {
  const content = await loadContent(given.contentDir, language, first?.content.posts);
  const prefix = prefixOf(content.language, content.firm.languages);
  const settings = { ...given, siteUrl: given.siteUrl + prefix };
  const files: Files = new Map(first?.files);
  const addAsset = assetAdder(files, settings.base);
  const pictures = first?.pictures ?? openPictures(content, addAsset);
  // A photo that no content names is not published.
  const photos = await picturesOf(
    portrayedIn(content).flatMap(([, people]) => people.flatMap(({ image }) => image ?? [])),
    pictures.photo,
  );
  const portray: Portray = ({ image = '', fallback, ...someone }) => ({
    ...someone,
    initials: fallback ?? initialsOf(someone.name),
    picture: photos.get(image),
  });
  const icons = addAsset('icons', 'svg', await iconSprite());
  const logo = content.logo && (await logoPicture(content.logo, addAsset));
  const follow = linkFollower(content.redirects);
  const linkTo = (path: string): string =>
    inLanguage({ prefix, content }, follow(path)).replace(/^\//, () => settings.base);
  const publisher = { addAsset, pictures, linkTo };
  const posts = await sitePosts(content, portray, publisher);
  const documents = await Promise.all(
    content.documents.map(async (document) => {
      const opening =
        document.path === paths.privacy
          ? privacyPractices(content.messages, { settings, content })
          : [];
      return {
        ...document,
        text: await documentProse(content.messages, document, opening, publisher),
      };
    }),
  );
  return {
    settings,
    rootUrl: given.siteUrl,
    prefix,
    content,
    files,
    addAsset,
    pictures,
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
  const sites: Sites = [await loadSite(settings)];
  for (const language of sites[0].content.firm.languages.slice(1))
    sites.push(await loadSite(settings, language, sites[0]));
  return sites;
}
