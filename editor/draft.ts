// A file's text on its way to the server. This device keeps a copy until the server has it.
import type { Problem } from '#domain/content/problem.ts';
import type { OpenFile } from '#domain/editor-api.ts';
import { createStore, type Store } from '#ui/store.ts';
import { call, CallError } from './api.ts';
import { newCopyKey, storeCopy, storedCopies, type Copy } from './copies.ts';
import { refreshSite } from './site.ts';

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
  problems: Problem[];
  /** A new object after each save. */
  preview?: { url?: string };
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

function createDraft(name: string, found?: [key: string, copy: Copy]): Draft {
  const key = found?.[0] ?? newCopyKey();
  let copy = found?.[1];
  let hasSeen: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving: Promise<void> | undefined;

  const text = copy?.text ?? '';
  const store = createStore<DraftState>({ text, generation: 0, isSaved: !copy, problems: [] });
  const update = (changes: Partial<DraftState>): void => store.set({ ...store.get(), ...changes });

  const askFirst = (event: Event): void => event.preventDefault();

  function keep(next: Copy | undefined): void {
    copy = next;
    try {
      storeCopy(key, copy);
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

  async function check(): Promise<void> {
    const { problems, url } = await call('preview', { name });
    update({ problems, preview: { url } });
  }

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
    const isBehind = copy && copy.text !== theirs;
    keep(
      isBehind
        ? copy && { ...copy, base: theirs, version: file.version, sent: undefined }
        : undefined,
    );
    accept(file);
  }

  async function sendAll(): Promise<void> {
    clearTimeout(timer);
    try {
      while (copy && !store.get().conflict) {
        await send(copy);
        await check();
      }
      timer = setTimeout(() => refreshSite(name).catch(() => {}), restPause);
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
      const { file, generation } = store.get();
      hasSeen =
        file?.overtaken?.after === store.get().conflict?.theirs
          ? file?.overtaken?.version
          : undefined;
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
  for (const [key, copy] of storedCopies())
    if (!drafts.has(copy.name)) drafts.set(copy.name, createDraft(copy.name, [key, copy]));
  void saveDrafts();
  addEventListener('online', saveDrafts);
}
