// What one person does to files. All of it ends in drafts, and none of it reaches the content folder.
import { posix } from 'node:path';
import { editFields, readFields } from '#domain/content/edit.ts';
import type { CallInput, OpenFile, Person } from '#domain/editor-api.ts';
import { hashOf } from '#publisher/cache.ts';
import { inspectPicture, isPicture } from '#publisher/files/pictures/inspect.ts';
import { fileOf } from '#publisher/snapshot.ts';
import { dropDraft, writeDraft, type Draft } from './drafts.ts';
import { entryOf, fieldsOf, splitLanguage } from './entries.ts';
import { freeName, isText, pathIn, plainName, refusal, type Files } from './names.ts';
import { differenceOf, textOf, type Workspace } from './workspace.ts';

const redirectsName = 'redirects.yaml';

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

  #checkExists(name: string): void {
    if (!this.files.has(name)) throw refusal(404, `There is no file “${name}” any more.`);
  }

  #freeName(wish: string): string {
    const { onDisk, drafts } = this.#workspace;
    return freeName(plainName(wish), [...onDisk.content.keys(), ...drafts.map(({ name }) => name)]);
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
              ...differenceOf(name, undefined, workspace.folder.get(name)),
              ...(draft.base.hash && workspace.folder.has(name) && { kind: 'changed' }),
              before: draft.base.text,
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

  save({ name, text, version, hasSeen }: CallInput<'save'>): void {
    if (!isText(name)) throw refusal(400, 'The name of a text must end in .md or .yaml.');
    const bytes = Buffer.from(text);
    // The same text again is no conflict: the answer to its first sending may have been lost.
    if (![version, hashOf(bytes)].includes(this.files.get(name)?.hash ?? ''))
      throw refusal(409, 'This has been changed elsewhere since you opened it.');
    this.put(name, bytes, hasSeen);
  }

  create({ name: wish, text }: CallInput<'create'>): string {
    const name = this.#freeName(wish);
    this.save({ name, text, version: '' });
    return name;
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

  /** A file with its translations and, for a post that has a folder of its own, all in there. */
  familyOf(name: string): string[] {
    this.#checkExists(name);
    if (splitLanguage(name)[0]) return [name];
    const own = /^posts\/.+\/(?=index\.\w+$)/.exec(name)?.[0];
    return [...this.files.keys()].filter((each) => {
      const [, original] = splitLanguage(each);
      return original === name || (own && original.startsWith(own));
    });
  }

  remove(name: string): void {
    for (const each of this.familyOf(name)) this.put(each);
  }

  /** The files that a rename would write, or delete. Nothing is drafted until all are known. */
  #renamed(from: string, to: string): Map<string, Buffer | undefined> {
    const after = new Map(this.files);
    const textIn = (name: string): string => textOf(name, after.get(name)) ?? '';
    function fieldsIn(name: string): Record<string, unknown> {
      try {
        return Object(readFields(name, textIn(name)));
      } catch {
        throw refusal(400, `The fields of ${name} cannot be read. Mend them first.`);
      }
    }
    function edit(name: string, key: string, set?: string): void {
      if (fieldsIn(name)[key] === set) return;
      const text = editFields(name, textIn(name), { path: [key], set });
      after.set(name, fileOf(name, Buffer.from(text)));
    }

    const [oldPart, newPart] = [from, to].map((name) => name.replace(/(?<=\/)index\.\w+$/, ''));
    for (const name of this.familyOf(from)) {
      const moved = name.replace(oldPart ?? from, () => newPart ?? to);
      const file = this.files.get(name);
      after.delete(name);
      if (file) after.set(moved, file);
      if (fieldsOf(moved, file).slug) edit(moved, 'slug');
    }

    const { path: oldPath = '', date } = entryOf(from, this.files);
    const { path: newPath = '', date: keptDate } = entryOf(to, after);
    // The old name may have held the date.
    if (!keptDate && from.startsWith('posts/')) edit(to, 'date', date);
    for (const [name, file] of after) {
      if (from.startsWith('posts/') && fieldsOf(name, file).canonical === posix.basename(oldPath))
        edit(name, 'canonical', posix.basename(newPath));
    }
    // A former address is taken back. Those that led to the old one now lead to the new.
    for (const [start, end] of Object.entries(fieldsIn(redirectsName))) {
      if (start === newPath) edit(redirectsName, start);
      else if (end === oldPath) edit(redirectsName, start, newPath);
    }
    const live = entryOf(from, this.#workspace.published);
    if (live.path && live.path !== newPath && !live.isHeldBack)
      edit(redirectsName, live.path, newPath);

    const names = [...after.keys(), ...this.files.keys()];
    return new Map(
      names
        .filter((name) => after.get(name) !== this.files.get(name))
        .map((name) => [name, after.get(name)?.read()]),
    );
  }

  rename({ name, to: wish }: CallInput<'rename'>): string {
    this.#checkExists(name);
    const { path } = entryOf(name, this.files);
    if (!path || path === '/' || splitLanguage(name)[0])
      throw refusal(400, 'Only the original of a post, a page or an event can get a new address.');
    const [ending, plain] = [posix.extname(name), plainName(wish)];
    const to = plain.replace(
      /\.\w+$/,
      name.endsWith(`/index${ending}`) ? `/index${ending}` : ending,
    );
    if (to.split('/')[0] !== name.split('/')[0]) throw refusal(400, 'It must stay in its folder.');
    if (to !== name && freeName(to, this.files.keys()) !== to)
      throw refusal(400, 'Something else has that address. Choose another.');
    const changes = this.#renamed(name, to);
    for (const each of changes.keys()) this.#checkName(each);
    // The new files come first, so that a failure halfway loses nothing.
    for (const [each, bytes] of changes) this.put(each, bytes);
    return to;
  }
}
