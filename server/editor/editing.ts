// What one person does to files. All of it ends in drafts, and none of it reaches the content folder.
import { posix } from 'node:path';
import { splitLanguage, type CallInput, type OpenFile, type Person } from '#domain/editor-api.ts';
import { hashOf } from '#publisher/cache.ts';
import { inspectPicture, isPicture } from '#publisher/files/pictures/inspect.ts';
import { fileOf } from '#publisher/snapshot.ts';
import { dropDraft, readDrafts, writeDraft, type Draft } from './drafts.ts';
import { entryOf } from './entries.ts';
import {
  differingNames,
  freeName,
  isText,
  pathIn,
  plainName,
  refusal,
  textOf,
  type Files,
} from './files.ts';
import { familyOf, renamed } from './rename.ts';
import type { Workspace } from './workspace.ts';

export class Editing {
  readonly #workspace: Workspace;
  readonly #person: Person;
  /** As this person sees them. */
  readonly files: Files;

  constructor(workspace: Workspace, person: Person) {
    this.#workspace = workspace;
    this.#person = person;
    this.files = workspace.filesFor(person);
  }

  #draftOf(name: string): Draft | undefined {
    return this.#workspace.draftsOf(this.#person).find((draft) => draft.name === name);
  }

  #checkName(name: string): void {
    const { folder, published, onDisk } = this.#workspace;
    if (!folder.has(name) && !published.has(name)) pathIn(onDisk.contentDir, name);
  }

  #freeName(wish: string): string {
    const { onDisk, drafts } = this.#workspace;
    return freeName(plainName(wish), [...onDisk.content.keys(), ...drafts.map(({ name }) => name)]);
  }

  /** Opens a file that has just been written. */
  #reopen(name: string): OpenFile {
    this.#workspace.drafts = readDrafts(this.#workspace.settings.dataDir);
    return new Editing(this.#workspace, this.#person).open(name);
  }

  open(name: string): OpenFile {
    this.#checkName(name);
    const workspace = this.#workspace;
    const [draft, file] = [this.#draftOf(name), this.files.get(name)];
    const others = workspace.drafts.filter((each) => each.name === name && each !== draft);
    return {
      name,
      text: textOf(name, file),
      version: file?.hash ?? '',
      isDraft: !!draft,
      alsoEditedBy: others.map(({ by }) => by.name),
      overtaken:
        draft && workspace.isOvertaken(draft)
          ? {
              before: draft.base.text,
              after: textOf(name, workspace.folder.get(name)),
              version: workspace.hashInFolder(name),
            }
          : undefined,
    };
  }

  /** Without bytes, it drafts the deletion. What equals the folder's file needs no draft. */
  put(name: string, bytes?: Buffer, hasSeen?: string): void {
    this.#checkName(name);
    const { folder, settings } = this.#workspace;
    const hash = this.#workspace.hashInFolder(name);
    const heading = { by: this.#person, name };
    if ((bytes ? hashOf(bytes) : '') === hash) return dropDraft(settings.dataDir, heading);
    const kept = hasSeen === hash ? undefined : this.#draftOf(name)?.base;
    const base = kept ?? { hash, text: textOf(name, folder.get(name)) };
    writeDraft(settings.dataDir, { ...heading, base }, bytes);
  }

  save({ name, text, version, hasSeen }: CallInput<'save'>): OpenFile {
    if (!isText(name)) throw refusal(400, 'The name of a text must end in .md or .yaml.');
    const bytes = Buffer.from(text);
    // The same text again is no conflict: the answer to its first sending may have been lost.
    if (![version, hashOf(bytes)].includes(this.files.get(name)?.hash ?? ''))
      throw refusal(409, 'This has been changed elsewhere since you opened it.');
    // Whoever has seen that the file is deleted, and keeps none of their text, agrees.
    this.put(name, hasSeen === '' && !text ? undefined : bytes, hasSeen);
    return this.#reopen(name);
  }

  create({ name, text }: CallInput<'create'>): OpenFile {
    return this.save({ name: this.#freeName(name), text, version: '' });
  }

  async upload(wish: string, bytes: Buffer): Promise<string> {
    const picture = await inspectPicture(fileOf(wish, bytes));
    if ('cause' in picture)
      throw refusal(400, `${picture.cause.replace('t', 'T')}: ${picture.cure}.`);
    // The ending says how the file is served, so it follows from the bytes.
    const ending = { jpeg: 'jpg', heif: 'avif' }[picture.format] ?? picture.format;
    const named = `${wish.replace(/\.\w+$/, '')}.${ending}`;
    if (!isPicture(named)) throw refusal(400, 'This is no picture: export it as JPEG or PNG.');
    const isKept = this.files.get(plainName(named))?.hash === picture.file.hash;
    const name = isKept ? plainName(named) : this.#freeName(named);
    this.put(name, bytes);
    return name;
  }

  remove(name: string): void {
    for (const each of familyOf(name, this.files)) this.put(each);
  }

  rename({ name, to: wish }: CallInput<'rename'>, today: string): OpenFile {
    const { path } = entryOf(name, this.files);
    if (!path || path === '/' || splitLanguage(name).language)
      throw refusal(400, 'Only the original of a post, a page or an event can get a new address.');
    const [ending, plain] = [posix.extname(name), plainName(wish)];
    const to = plain.replace(
      /\.\w+$/,
      name.endsWith(`/index${ending}`) ? `/index${ending}` : ending,
    );
    if (to.split('/')[0] !== name.split('/')[0]) throw refusal(400, 'It must stay in its folder.');
    if (to !== name && freeName(to, this.files.keys()) !== to)
      throw refusal(400, 'Something else has that address. Choose another.');
    const after = renamed(this.files, name, to, { published: this.#workspace.published, today });
    const changed = differingNames(after, this.files);
    for (const each of changed) this.#checkName(each);
    // The new files come first, so that a failure halfway loses nothing.
    for (const each of changed) this.put(each, after.get(each)?.read());
    return this.#reopen(to);
  }
}
