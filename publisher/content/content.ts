// The checked content of one language, from which every page and file is made.
import type { Person, Portrayed, Team } from '#domain/content/schemas.ts';
import type { EngineInputs } from '#domain/engine-inputs.ts';
import { standardPath } from '#domain/paths.ts';
import type { RiskKey } from '#domain/risk.ts';
import type { Messages } from '#messages/wording.ts';
import type { Page } from '#sections/page.ts';
import type { SourcePicture } from '../files/pictures/inspect.ts';
import type { LinkedText } from '../markdown/links.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Attestations } from './attestations.ts';
import type { EventSource } from './events.ts';
import type { YamlContent } from './kinds.ts';
import type { Logo } from './logo.ts';
import type { Place } from './problems.ts';
import type { Redirect } from './redirects.ts';
import type { FieldPath } from './yaml.ts';

export interface TextSource {
  /** The original's path from the content folder, such as posts/a.md. */
  name: string;
  /** The file that its words come from. */
  file: string;
  title: string;
  updated?: string;
  text: LinkedText;
}

/** A member of the team, by id, or a guest. */
export type AuthorSource = { id: string } | { name: string; role?: string };

export interface PostSource extends TextSource {
  slug: string;
  /** The slug that search engines should prefer: its own, unless it repeats another post. */
  canonical: string;
  subtitle?: string;
  date: string;
  /** A key of the firm's categories. */
  category: string;
  tags: string[];
  /** None means the firm. */
  authors: AuthorSource[];
  cover: SourcePicture;
  /** In minutes, if the post states it. */
  readingTime?: number;
  unlisted: boolean;
  furtherReading: RiskKey[];
}

export interface DocumentSource extends TextSource {
  path: string;
  description?: string;
  numbered: boolean;
}

export interface WrittenLink {
  address: string;
  place: Place;
  /** A button or a menu's entry goes with the part of the site that it leads to. */
  isOptional?: boolean;
}

export interface SectionPage extends Page {
  /** The original's path from the content folder, such as pages/home.yaml. */
  name: string;
  path: string;
  /** These two are found by the value that the owner wrote. A text of plain words has no entry. */
  texts: Map<string, LinkedText>;
  pictures: Map<string, SourcePicture>;
  links: WrittenLink[];
}

export interface Content extends Omit<YamlContent, 'redirects'> {
  snapshot: Snapshot;
  language: string;
  messages: Messages;
  /** The files, such as pages/home.yaml, for which the first language stands in. */
  untranslated: string[];
  /** By file, the fields for which it does, if the file has others that are translated. */
  standIns: Map<string, FieldPath[]>;
  /** Where a field of a YAML file is written. */
  placeOf: (name: string, path?: FieldPath) => Place;
  logo?: Logo;
  /** By the name that a person's `image` gives. */
  photos: Map<string, SourcePicture>;
  attestations?: Attestations;
  pages: SectionPage[];
  /** The next one comes first, or else the latest. */
  events: EventSource[];
  documents: DocumentSource[];
  /** Newest first, and the same ones in every language. */
  posts: PostSource[];
  furtherReading: EngineInputs['articles'];
  redirects: Redirect[];
}

/** The first language's comes first. */
export type Contents = [Content, ...Content[]];

/** Whether the owner has put a page, a redirect or a file where the site has a page by default. */
export const isOwnAddress = (
  { pages, documents, redirects, snapshot }: Content,
  path: string,
): boolean =>
  [...pages, ...documents].some((page) => page.path === path) ||
  redirects.some(({ from }) => standardPath(from) === path) ||
  ['.html', '/index.html'].some((ending) => snapshot.public.has(path.slice(1) + ending));

export const peopleOf = (teams: Team[]): Person[] => teams.flatMap(({ people }) => people);

interface PortrayedEntry {
  someone: Portrayed & Partial<Person>;
  name: string;
  path: FieldPath;
}

/** Everyone who may have a photo, with the file and the entry that names them. */
export function portrayedIn({
  teams = [],
  testimonials = [],
  events = [],
}: Partial<Pick<Content, 'teams' | 'testimonials' | 'events'>>): PortrayedEntry[] {
  const listed = (name: string, list: FieldPath, all: Portrayed[]): PortrayedEntry[] =>
    all.map((someone, index) => ({ someone, name, path: [...list, index] }));
  return [
    ...teams.flatMap(({ people }, team) => listed('people.yaml', [team, 'people'], people)),
    ...listed('testimonials.yaml', [], testimonials),
    ...events.flatMap(({ file, speakers }) => listed(file, ['speakers'], speakers)),
  ];
}
