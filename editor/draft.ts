// A file's text on its way to the server. This device keeps a copy until the server has it.
import type { CallResult, OpenFile } from '#domain/editor-api.ts';
import { createStore, type Store } from '#ui/store.ts';
import { call, CallError } from './api.ts';
import { refreshQuietly } from './site.ts';
import { readEncrypted, storeEncrypted } from './storage.ts';

/** A text that the server does not have yet. */
interface Copy {
  format: 1;
  name: string;
  text: string;
  /** The server's text and version that it grew from. */
  base: string;
  version: string;
  /** Of a save whose answer never came. */
  sent?: string;
}

const copyPrefix = 'editor-draft:';

/** Two texts that grew from `base`. The writer must choose before saving goes on. */
export interface Conflict {
  base: string;
  theirs: string;
}

export interface DraftState {
  /** As the server last gave it. */
  file?: OpenFile;
  text: string;
  /** Counts the times that the text was replaced, other than by typing. */
  generation: number;
  isSaved: boolean;
  /** Why the last save failed. */
  failure?: string;
  conflict?: Conflict;
  /** A new object after each save. */
  preview?: CallResult<'preview'>;
}

export interface Draft extends Store<DraftState> {
  /** Takes the server's text, unless there is a newer one here. */
  load: () => Promise<void>;
  change: (text: string) => void;
  /** Ends a conflict with this text. */
  settle: (text: string) => void;
  save: () => Promise<void>;
}

// In milliseconds: before a save, before the lists follow it, and before it is tried again.
const typingPause = 60;
const restPause = 400;
const retryPause = 3000;

/** Its copy has a `key` of its own, since two tabs with no connection keep one each. */
function createDraft(name: string, key = copyPrefix + Math.random()): Draft {
  let copy = readEncrypted<Copy>(key);
  let hasSeen: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving: Promise<void> | undefined;

  const text = copy?.text ?? '';
  const store = createStore<DraftState>({ text, generation: 0, isSaved: !copy });
  const update = (changes: Partial<DraftState>): void => store.set({ ...store.get(), ...changes });

  const askFirst = (event: Event): void => event.preventDefault();

  function keep(next: Copy | undefined): void {
    copy = next;
    try {
      storeEncrypted(key, copy);
      removeEventListener('beforeunload', askFirst);
    } catch {
      // Storage is full, so the text is only in this page.
      addEventListener('beforeunload', askFirst);
    }
    update({ isSaved: !copy });
  }

  function accept(file: OpenFile): void {
    const { before = '', after = '' } = file.overtaken ?? {};
    update({
      file,
      failure: undefined,
      conflict: file.overtaken && { base: before, theirs: after },
    });
  }

  const check = async (): Promise<void> => update({ preview: await call('preview', { name }) });

  async function send({ text, version, base, sent }: Copy): Promise<void> {
    keep(copy && { ...copy, sent: sent ?? text });
    const file = await call('save', { name, text, version, hasSeen }).catch((error) => {
      if (error instanceof CallError && error.status === 409) return call('open', { name });
      throw error;
    });
    const theirs = file.text ?? '';
    const isOurs =
      [text, sent, base].includes(theirs) && (theirs === text || file.version !== version);
    if (!isOurs) return update({ file, failure: undefined, conflict: { base, theirs } });

    hasSeen = undefined;
    if (!copy || copy.text === theirs) keep(undefined);
    else keep({ ...copy, base: theirs, version: file.version, sent: undefined });
    accept(file);
  }

  async function sendAll(): Promise<void> {
    clearTimeout(timer);
    try {
      while (copy && !store.get().conflict) {
        await send(copy);
        await check();
      }
      timer = setTimeout(refreshQuietly, restPause);
    } catch (error) {
      if (!copy) return;
      update({ failure: (error as Error).message });
      timer = setTimeout(save, retryPause);
    }
  }

  async function save(): Promise<void> {
    if (copy) saving ??= sendAll().finally(() => (saving = undefined));
    await saving;
  }

  function change(text: string): void {
    const { file } = store.get();
    const start = copy ?? { format: 1, name, base: file?.text ?? '', version: file?.version ?? '' };
    keep({ ...start, text });
    update({ text });
    clearTimeout(timer);
    timer = setTimeout(save, typingPause);
  }

  return {
    ...store,
    change,
    save,
    async load() {
      await save();
      const before = store.get();
      const file = await call('open', { name });
      if (store.get().text !== before.text || (copy && before.file)) return;
      if (copy) return update({ file });
      const { text = '' } = file;
      update({ text, generation: before.generation + Number(text !== before.text) });
      accept(file);
      await check();
    },
    settle(text) {
      const { file, conflict, generation } = store.get();
      const other = file?.overtaken ?? { after: file?.text, version: file?.version };
      hasSeen = (other.after ?? '') === conflict?.theirs ? other.version : undefined;
      copy = undefined;
      update({ conflict: undefined, generation: generation + 1 });
      change(text);
    },
  };
}

const drafts = new Map<string, Draft>();

/** It outlives its screen, so that saving goes on. */
export function draftOf(name: string): Draft {
  const draft = drafts.get(name) ?? createDraft(name);
  drafts.set(name, draft);
  return draft;
}

/** Sends all that is waiting, and names the files that are still only on this device. */
export async function saveDrafts(): Promise<string[]> {
  await Promise.all([...drafts.values()].map((draft) => draft.save()));
  return [...drafts].filter(([, draft]) => !draft.get().isSaved).map(([name]) => name);
}

/** Takes up what an earlier visit could not send. A second copy of a file waits for the next. */
export function resumeDrafts(): void {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(copyPrefix))) {
    const name = readEncrypted<Copy>(key)?.name;
    if (name && !drafts.has(name)) drafts.set(name, createDraft(name, key));
  }
  void saveDrafts();
  addEventListener('online', saveDrafts);
}
