import type { Portrayed, WithPortrait } from '#domain/content.ts';
import { paths } from '#domain/paths.ts';
import type { PostCard, Prose } from '#domain/post.ts';
import type { SiteData } from '#domain/site.ts';
import type { Content, Contents, DocumentSource } from '../content/content.ts';
import { linkFollower } from '../content/redirects.ts';
import { openPictures, type Pictures } from '../files/pictures/outputs.ts';
import { documentProse, type ProseSetting } from '../markdown/prose.ts';
import type { Output, Outputs } from '../output.ts';
import type { Program } from '../program.ts';
import type { BuildSettings } from '../settings.ts';
import { inLanguage, prefixOf } from './languages.ts';
import { sitePosts, type SitePost } from './posts.ts';
import { privacyPractices } from './privacy-practices.ts';

export type Portray = <Someone extends Portrayed>(someone: Someone) => WithPortrait<Someone>;

/** What the languages of one publishing share. */
export interface Edition {
  settings: BuildSettings;
  program: Program;
  today: Date;
  /** Takes each picture, attachment and catalogue that a page names. */
  assets: Outputs;
}

/** One language's content, joined to its pictures and addresses. Every page and file is made from this. */
export interface Site extends Edition {
  /** Such as /fr. The first language has none. */
  prefix: string;
  /** The public address of this language's pages. */
  url: string;
  content: Content;
  /** The first language's. */
  original: Content;
  /** Adds a file under assets/, with a hash in its name, and gives its address. */
  addAsset: (name: string, extension: string, output: Output) => string;
  /** The firm's own logo, as the header shows it. */
  logo?: SiteData['logo'];
  portray: Portray;
  prose: ProseSetting & { pictures: Pictures };
  documents: (Omit<DocumentSource, 'text'> & { text: Prose })[];
  /** In the order of the content's: newest first, unlisted ones included. */
  posts: SitePost[];
  /** The listed posts. */
  index: PostCard[];
}

/** The first language's comes first. */
export type Sites = [Site, ...Site[]];

const initialsOf = (name: string): string =>
  (name.match(/(?<=^|\s)\p{L}/gu) ?? []).slice(0, 2).join('').toUpperCase();

function siteOf(content: Content, original: Content, edition: Edition): Site {
  const { settings, program, assets } = edition;
  const prefix = prefixOf(content.language, content.firm.languages);
  const addAsset: Site['addAsset'] = (name, extension, output) => {
    const path = `assets/${name}-${output.key.slice(0, 8)}.${extension}`;
    assets.set(path, output);
    return settings.base + path;
  };
  const pictures = openPictures(addAsset, content.palette);
  const photos = new Map([...content.photos].map(([name, photo]) => [name, pictures.photo(photo)]));
  const portray: Portray = ({ image = '', fallback, ...someone }) => ({
    ...someone,
    initials: fallback ?? initialsOf(someone.name),
    picture: photos.get(image),
  });
  const follow = linkFollower(content.redirects);
  const linkTo = (path: string): string =>
    inLanguage({ prefix, content }, follow(path)).replace(/^\//, () => settings.base);
  const prose = { words: content.messages.prose, pictures, linkTo, richCss: program.richCss };
  const practices = privacyPractices(content.messages, { settings, content });
  return {
    ...edition,
    ...sitePosts(content, portray, prose),
    prefix,
    url: settings.siteUrl + prefix,
    content,
    original,
    addAsset,
    logo: content.logo && pictures.logo(content.logo),
    portray,
    prose,
    documents: content.documents.map((document) => ({
      ...document,
      text: documentProse(document, document.path === paths.privacy ? practices : [], prose),
    })),
  };
}

export const sitesOf = (contents: Contents, edition: Edition): Sites =>
  contents.map((content) => siteOf(content, contents[0], edition)) as Sites;
