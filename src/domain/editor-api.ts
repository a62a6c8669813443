// What the editor's app and its server say to each other. The server deals in whole files, named
// by their paths from the content folder. Forms come from the schemas, in the browser.
import type { Claims, PublicKey, Verdict, Withdrawals } from './attestation.ts';
import type { Problem } from './content/problem.ts';
import type { Firm, Palette } from './content/schemas.ts';
import type { Confirmed, Translation } from './content/translation.ts';

export const editorPaths = {
  app: '/admin',
  /** The compiled app's files, which are the same for every site. */
  assets: '/admin/assets',
  /** Each call is a POST of JSON to `api/NAME`. */
  api: '/admin/api',
  /** A POST of the file's bytes, with `?name=photos/Its name.jpg`. Answers with `{ name }`. */
  upload: '/admin/api/upload',
  preview: '/admin/preview',
};

/** In bytes. */
export const uploadLimit = 25_000_000;

/** fr/people.yaml is the French of people.yaml. An original has no language. */
export function splitLanguage(name: string): { original: string; language?: string } {
  const [, language, original = name] = /^([a-z]{2})\/(.+)/.exec(name) ?? [];
  return { original, language };
}

export interface Person {
  id: string;
  name: string;
  isOwner: boolean;
}

/** Its `file` is a name in the content folder, or `.env`. */
export interface LocatedProblem extends Problem {
  /** The names of the section, and of the entries of lists, that hold its field. */
  within?: string[];
}

/** A file as its reader sees it: their own draft or else the content folder's. */
export interface Entry {
  name: string;
  /** Of a post, a page or an event, as are the next three. */
  title?: string;
  /** Its address within the site, once it is published. */
  path?: string;
  date?: string;
  /** Marked as a draft in its own fields, or waiting for its day. */
  isHeldBack?: boolean;
}

export interface OpenFile {
  name: string;
  /** Absent for a picture, and for a file that does not exist. */
  text?: string;
  /** Names these very bytes. It is '' for a file that does not exist. */
  version: string;
  isDraft: boolean;
  /** The others who have a draft of it. */
  alsoEditedBy: string[];
  /** The folder's file has changed since the draft began: from what, to what. */
  overtaken?: { before?: string; after?: string; version: string };
}

/** Either text is absent where there is no such file, and both are for a picture. */
export interface Difference {
  name: string;
  kind: 'added' | 'changed' | 'deleted';
  before?: string;
  after?: string;
}

export interface Change extends Difference {
  /** Changes with every edit, so that nothing is published or discarded unseen. */
  id: string;
  /** Absent for an edit that was made by hand in the content folder. */
  by?: string;
  isMine: boolean;
  /** It cannot be published until it is saved with `hasSeen`. */
  isOvertaken: boolean;
}

export interface Version {
  id: string;
  by: string;
  /** In milliseconds. */
  at: number;
  summary: string;
  names: string[];
}

/** How PUBLISH_COMMAND last fared. The site is not live until it is done. */
export interface Delivery {
  state: 'running' | 'failed' | 'done';
  output: string;
}

export interface Overview {
  user: Person;
  files: Entry[];
  /** Everyone's. */
  changes: Change[];
  /** With my drafts, as far as they can be read. */
  firm?: Firm;
  people: [id: string, name: string][];
  /** As published, so that trying out colours cannot make the editor unreadable. */
  palette?: Palette;
  /** In the firm's time zone. */
  today: string;
  /** Every address that a link may lead to. */
  addresses: { path: string; title: string }[];
  /** Followed by a path of the site, such as /fr/about, it shows that page with my drafts. */
  previewRoot: string;
  /** Followed by / and a file's name, it gives that file. For pictures. */
  filesRoot: string;
  /** 64 hex digits. The public pages can read the browser's storage, so it is encrypted with this. */
  storageKey: string;
  /** When the last backup was made, if one was. */
  lastBackup?: number;
  /** Absent without a PUBLISH_COMMAND. */
  delivery?: Delivery;
}

export interface Choice {
  ids: string[];
  /** The translations that are still right. */
  confirmed?: Confirmed[];
}

export interface IssuedAttestation {
  claims: Claims;
  link: string;
  verdict: Verdict;
  isListed: boolean;
  isExpiring: boolean;
}

export interface AttestationsOverview {
  /** Withdrawn ones too. */
  keys: PublicKey[];
  withdrawals: Withdrawals;
  issued: IssuedAttestation[];
  /** Whether the site has these keys and withdrawals. */
  isLive: boolean;
  /** Without it, no certificate can be made. */
  hasSiteUrl: boolean;
  languages: [code: string, name: string][];
  /** By which a result from the dashboard is told from a report. */
  notices: string[];
}

/** What they change is published at once, and alone. */
export interface AttestationCalls {
  attestations: () => AttestationsOverview;
  addKey: (key: PublicKey) => void;
  withdrawKey: (input: { kid: string }) => void;
  /** Deletes the sample key, and what it signed. */
  removeSample: () => void;
  /** From details whose `report` is a digest: what to sign, and its certificate as a data URL. */
  previewAttestation: (details: Record<string, unknown>) => { claims: Claims; picture: string };
  /** `record` may be a link. */
  addAttestation: (input: { record: string; isListed?: boolean }) => { id: string };
  listAttestation: (input: { id: string; isListed: boolean }) => void;
  withdrawAttestation: (input: { id: string }) => void;
  /** In base64, by their names. */
  clientFiles: (input: { id: string }) => Record<string, string>;
}

/** A refusal is `{ message }`. Its status is 409 if something has changed meanwhile. */
export interface EditorCalls extends AttestationCalls {
  overview: () => Overview;
  open: (input: { name: string }) => OpenFile;
  /** What holds where a file is silent: the default menus, or a language's stock messages. */
  defaults: (input: { name: string }) => unknown;
  /**
   * Keeps a draft, however unfinished. It is refused unless `version` is the latest.
   * `hasSeen` is the version of `overtaken`, once the writer has chosen to go on.
   */
  save: (input: { name: string; text: string; version: string; hasSeen?: string }) => OpenFile;
  /**
   * Checks my drafts, and brings the preview up to date unless it `waitsFor` some errors to be
   * mended. `url` is the page that shows the file.
   */
  preview: (input: { name: string }) => {
    problems: LocatedProblem[];
    waitsFor: LocatedProblem[];
    url?: string;
  };
  /** `name` is a wish, such as `posts/Any title.md`. The answer has a plain one that is free. */
  create: (input: { name: string; text: string }) => OpenFile;
  /** Drafts the move, with the translations, the links to it and a redirect. `to` is a wish. */
  rename: (input: { name: string; to: string }) => OpenFile;
  /** What would go wrong in other files if this one were deleted, or changed between two texts. */
  uses: (input: { name: string; texts?: [before: string, after: string] }) => LocatedProblem[];
  /** Drafts the deletion, with the translations. */
  remove: (input: { name: string }) => void;
  /** For an edit made by hand, it puts back what was last published. */
  discard: (input: { ids: string[] }) => void;
  /** With those of my drafts that can be read. */
  translations: () => Translation[];
  /** What publishing these changes would be refused or warned for, and what would then be stale. */
  review: (input: Choice) => {
    problems: LocatedProblem[];
    fallingBack: Translation[];
    staleAlready: Translation[];
  };
  /**
   * `paths` are the pages that show the changes. With `?published`, no offline copy answers.
   * Those that are `unlinked` are new, and nothing on the site leads to them.
   */
  publish: (input: Choice & { summary?: string }) => { paths: string[]; unlinked: string[] };
  /** Runs PUBLISH_COMMAND again. */
  deliver: () => void;
  /** The newest first, fifty at a time. `before` is the last id of the fifty before. */
  history: (input: { name?: string; before?: string }) => Version[];
  version: (input: { id: string }) => Difference[];
  /** Drafts one file, or all, as of that version. With `undo`, its own files as just before it. */
  restore: (input: { id: string; name?: string; undo?: boolean }) => void;
  /** What is left before launch, with my drafts. */
  launch: () => LocatedProblem[];
}

export type CallName = keyof EditorCalls;
export type CallInput<Name extends CallName> = Parameters<EditorCalls[Name]>[0];
export type CallResult<Name extends CallName> = ReturnType<EditorCalls[Name]>;
