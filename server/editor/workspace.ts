// The content at one moment, in its three layers: as last published, as in the folder, and as drafted.
import { join } from 'node:path';
import type { Change, Person } from '#domain/editor-api.ts';
import { hashOf } from '#publisher/cache.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { readSnapshot, type Snapshot, type SourceFile } from '#publisher/snapshot.ts';
import { readDrafts, type Draft } from './drafts.ts';
import type { History } from './history.ts';
import {
  differenceOf,
  differingNames,
  editableFiles,
  overlaid,
  refusal,
  type Files,
} from './files.ts';

/** A draft or, without one, an edit that was made by hand. No `file` means a deletion. */
export interface Pending {
  id: string;
  name: string;
  file?: SourceFile;
  draft?: Draft;
}

export class Workspace {
  readonly settings: BuildSettings;
  readonly onDisk: Snapshot;
  readonly folder: Files;
  published: Files;
  drafts: Draft[];

  private constructor(settings: BuildSettings) {
    this.settings = settings;
    this.onDisk = readSnapshot(settings);
    this.folder = this.published = editableFiles(this.onDisk);
    this.drafts = readDrafts(settings.dataDir);
  }

  static async read(settings: BuildSettings, history: History): Promise<Workspace> {
    const workspace = new Workspace(settings);
    const { head } = history;
    if (head) workspace.published = await history.filesOf(head, workspace.folder);
    return workspace;
  }

  draftsOf({ id }: Person): Draft[] {
    return this.drafts.filter(({ by }) => by.id === id);
  }

  /** The folder, with this person's drafts laid over it. */
  filesFor(person: Person): Files {
    return overlaid(this.folder, this.draftsOf(person));
  }

  hashInFolder(name: string): string {
    return this.folder.get(name)?.hash ?? '';
  }

  pathOf(name: string): string {
    return this.folder.get(name)?.path ?? join(this.onDisk.contentDir, name);
  }

  /** These files, with all that the editor leaves alone, such as attestations. */
  snapshotOf(files: Files): Snapshot {
    const placed = [...files].map(([name, file]): [string, SourceFile] => [
      name,
      file === this.folder.get(name) ? file : { ...file, path: this.pathOf(name) },
    ]);
    const others = [...this.onDisk.content].filter(([name]) => !this.folder.has(name));
    const all = [...placed, ...others].sort(([one], [other]) => (one < other ? -1 : 1));
    return { ...this.onDisk, content: new Map(all) };
  }

  /** The edits by hand come first, so that a draft of the same file is laid over them. */
  pending(): Pending[] {
    const byHand = differingNames(this.published, this.folder).map((name) => ({
      name,
      file: this.folder.get(name),
    }));
    const drafted = this.drafts.map((draft) => ({ name: draft.name, file: draft.file, draft }));
    return [...byHand, ...drafted].map((each: Omit<Pending, 'id'>) => {
      const parts = [each.name, each.draft?.stored.hash ?? '', this.hashInFolder(each.name)];
      return { ...each, id: hashOf(...parts).slice(0, 24) };
    });
  }

  chosen(ids: string[]): Pending[] {
    const found = this.pending().filter(({ id }) => ids.includes(id));
    if (found.length === new Set(ids).size) return found;
    throw refusal(409, 'Something has changed since this list was shown. Look it over again.');
  }

  isOvertaken({ name, base, file }: Draft): boolean {
    return ![base.hash, file?.hash ?? ''].includes(this.hashInFolder(name));
  }

  changesFor(person: Person): Change[] {
    return this.pending().map(({ id, name, file, draft }) => ({
      ...differenceOf(name, this.published.get(name), file),
      id,
      by: draft?.by.name,
      isMine: draft?.by.id === person.id,
      isOvertaken: !!draft && this.isOvertaken(draft),
    }));
  }
}
