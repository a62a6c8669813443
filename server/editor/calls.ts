// The table of the editor's calls: what each takes, and what it does.
import { rmSync } from 'node:fs';
import { z } from 'zod';
import type { Translation } from '#domain/content/translation.ts';
import type {
  CallInput,
  CallName,
  CallResult,
  Entry,
  Person,
  Version,
} from '#domain/editor-api.ts';
import { withoutKeeping } from '#publisher/cache.ts';
import { readCatalogue } from '#publisher/content/catalogue.ts';
import { check, type Checked } from '#publisher/content/check.ts';
import { anchorsByPage, isLeftOut } from '#publisher/content/links.ts';
import { isError, type Problem } from '#publisher/content/problems.ts';
import { checkForLaunch } from '#publisher/launch/check.ts';
import { documentPath } from '#publisher/site/pages.ts';
import { defaultMenus } from '#publisher/site/menus.ts';
import { lastBackup } from '#server/backup/last.ts';
import { attestationCalls } from './attestations.ts';
import { dropDraft } from './drafts.ts';
import { Editing } from './editing.ts';
import type { Editor } from './editor.ts';
import { awaitedDay, entryOf, pageShowing, splitLanguage } from './entries.ts';
import type { Commit } from './history.ts';
import { pathIn, refusal, type Files } from './names.ts';
import { carryOut, plan } from './publishing.ts';
import { writeWhole } from './transaction.ts';
import { differenceOf, differingNames, overlaid, type Workspace } from './workspace.ts';

export interface Caller {
  editor: Editor;
  person: Person;
}

export interface Call<Name extends CallName> {
  input: z.ZodType<CallInput<Name>>;
  run: (input: CallInput<Name>, caller: Caller) => Promise<CallResult<Name>>;
}

/** A refusal that lists what to mend. */
export class Unpublishable extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super('Nothing was published. Mend these problems first.');
    this.problems = problems;
  }
}

const nothing = z.unknown().transform(() => undefined);
const name = z.string().max(1000);
const named = z.object({ name });
const text = z.string().max(1_000_000, 'is longer than a million characters');
const versionId = z.string().regex(/^[\da-f]{40}$/);
const choice = z.object({
  ids: z.array(z.string()).max(10_000),
  confirmed: z.array(z.object({ file: name, field: z.string().optional() })).optional(),
});

const checkOf = (workspace: Workspace, files: Files, by = check): Promise<Checked> =>
  withoutKeeping(() =>
    by(workspace.snapshotOf(files), { today: new Date(), siteUrl: workspace.settings.siteUrl }),
  );

/** Does something that gives a file's name, and opens that file afresh. */
async function edited(
  { editor, person }: Caller,
  work: (editing: Editing) => string,
): Promise<CallResult<'open'>> {
  const file = await editor.write((workspace) => work(new Editing(workspace, person)));
  return editor.read((workspace) => new Editing(workspace, person).open(file));
}

async function commitOf({ history }: Editor, id: string): Promise<Commit> {
  return history.read(id).catch(() => {
    throw refusal(404, 'There is no such version.');
  });
}

function summaryOf(names: string[], ...layers: Files[]): string {
  const titles = names.map(
    (each) => layers.map((files) => entryOf(each, files).title).find(Boolean) ?? each,
  );
  const [shown, all] = [3, [...new Set(titles)]];
  return (
    all.slice(0, shown).join(', ') + (all.length > shown ? ` and ${all.length - shown} more` : '')
  );
}

export const calls: { [Name in CallName]: Call<Name> } = {
  ...attestationCalls,

  overview: {
    input: nothing,
    run: (_, { editor, person }) =>
      editor.read(async (workspace) => {
        await editor.updatePreview(workspace, person);
        const [content] = editor.previewOf(person.id).contents ?? [];
        const mine = workspace.filesFor(person);
        const today = new Date().toLocaleDateString('sv', { timeZone: content?.firm.timeZone });
        const files = [...mine.keys()].sort().map((each): Entry => {
          const entry = entryOf(each, mine);
          const isEarly = awaitedDay(entry, new Date(0)) && (entry.date ?? '') > today;
          return isEarly ? { ...entry, isHeldBack: true } : entry;
        });
        const titles = new Map(files.map(({ path, title }) => [path, title]));
        const pages = content ? [...anchorsByPage(content).keys()] : [];
        const previewRoot = editor.previewRoot(person);
        return {
          user: person,
          files,
          changes: workspace.changesFor(person),
          addresses: pages.map((path) => ({ path, title: titles.get(path) ?? path })),
          previewRoot,
          filesRoot: `${previewRoot}/.files`,
          storageKey: editor.keyFor(person, 'storage'),
          lastBackup: lastBackup(workspace.settings.dataDir),
          delivery: editor.courier?.status(),
        };
      }),
  },

  open: {
    input: named,
    run: (input, { editor, person }) =>
      editor.read((workspace) => new Editing(workspace, person).open(input.name)),
  },

  defaults: {
    input: named,
    run: (input, { editor, person }) =>
      editor.read(async (workspace) => {
        await editor.updatePreview(workspace, person);
        const [prefix, original] = splitLanguage(input.name);
        const [content] = editor.previewOf(person.id).contents ?? [];
        if (original === 'messages.yaml')
          return readCatalogue(prefix.slice(1) || (content?.language ?? 'en')).messages;
        if (original !== 'menus.yaml' || !content) return {};
        const { header, footer } = defaultMenus({ content });
        const isShown = ({ to }: { to: string }): boolean => !isLeftOut(content, to);
        const columns = footer.map(({ title, links }) => ({ title, links: links.filter(isShown) }));
        return { header: header.filter(isShown), footer: columns.filter(({ links }) => links[0]) };
      }),
  },

  save: {
    input: z.object({ name, text, version: z.string(), hasSeen: z.string().optional() }),
    run: (input, caller) =>
      edited(caller, (editing) => {
        editing.save(input);
        return input.name;
      }),
  },

  preview: {
    input: named,
    run: (input, { editor, person }) =>
      editor.read(async (workspace) => {
        const { problems } = await editor.updatePreview(workspace, person, input.name);
        const path = pageShowing(input.name, workspace.filesFor(person));
        const outputs = editor.previewOf(person.id).outputsFor(path);
        const isShown = [path, `${path}/`].some((each) => outputs.has(documentPath(each).slice(1)));
        const url = isShown ? editor.previewRoot(person) + path : undefined;
        return { problems: workspace.located(problems), url };
      }),
  },

  create: {
    input: z.object({ name, text }),
    run: (input, caller) => edited(caller, (editing) => editing.create(input)),
  },

  rename: {
    input: z.object({ name, to: name }),
    run: (input, caller) => edited(caller, (editing) => editing.rename(input)),
  },

  uses: {
    input: named,
    run: (input, { editor, person }) =>
      editor.read(async (workspace) => {
        const editing = new Editing(workspace, person);
        const gone = editing.familyOf(input.name).map((each) => ({ name: each }));
        async function newErrors(files: Files): Promise<Problem[] | undefined> {
          const before = await checkOf(workspace, files);
          // Links are looked at only once every page can be read.
          if (!before.renderable) return undefined;
          const known = new Set(before.problems.map((each) => JSON.stringify(each)));
          const { problems } = await checkOf(workspace, overlaid(files, gone));
          return problems.filter((each) => isError(each) && !known.has(JSON.stringify(each)));
        }
        const errors = (await newErrors(editing.files)) ?? (await newErrors(workspace.published));
        return workspace.located(errors ?? []);
      }),
  },

  remove: {
    input: named,
    run: (input, { editor, person }) =>
      editor.write((workspace) => new Editing(workspace, person).remove(input.name)),
  },

  discard: {
    input: choice,
    run: ({ ids }, { editor, person }) =>
      editor.write((workspace) => {
        const chosen = workspace.chosen(ids);
        if (!person.isOwner && chosen.some(({ draft }) => draft?.by.id !== person.id))
          throw refusal(403, 'Only the owner can discard what someone else has written.');
        for (const { name: each, draft } of chosen) {
          const { contentDir, dataDir } = workspace.settings;
          if (draft) {
            dropDraft(dataDir, draft);
            continue;
          }
          const path = workspace.folder.get(each)?.path ?? pathIn(contentDir, each);
          const published = workspace.published.get(each);
          if (published) writeWhole(path, published.read(), 0o666);
          else rmSync(path);
        }
      }),
  },

  translations: {
    input: nothing,
    run: (_, { editor, person }) =>
      editor.read(async (workspace) => {
        return (await checkOf(workspace, workspace.filesFor(person))).translations;
      }),
  },

  review: {
    input: choice,
    run: (input, { editor }) =>
      editor.read(async (workspace) => {
        const keyOf = ({ file, field }: Translation): string => `${file} ${field}`;
        const staleIn = ({ translations }: Checked): Translation[] =>
          translations.filter(({ state }) => state === 'stale');
        const already = new Set(staleIn(await checkOf(workspace, workspace.published)).map(keyOf));
        const planned = await plan(workspace, input);
        const fallingBack = staleIn(planned).filter((each) => !already.has(keyOf(each)));
        return { problems: workspace.located(planned.problems), fallingBack };
      }),
  },

  publish: {
    input: choice.extend({ summary: z.string().max(500).optional() }),
    run: (input, { editor, person }) =>
      editor.write(async (workspace) => {
        const planned = await plan(workspace, input);
        const { files, chosen, problems, contents } = planned;
        if (!contents) throw new Unpublishable(workspace.located(problems.filter(isError)));
        const names = chosen.map((each) => each.name);
        const summary = input.summary?.trim() || summaryOf(names, files, workspace.published);
        const note = { history: editor.history, by: person.name, summary };
        await carryOut(workspace, { ...planned, contents }, note, {
          program: editor.options.program,
        });
        editor.courier?.send();
        const live = anchorsByPage(contents[0]);
        const isLive = (each: string): boolean =>
          files.has(each) && live.has(pageShowing(splitLanguage(each)[1], files));
        // A file's own page comes before the home page, which stands for all the rest.
        const paths = names.filter(isLive).map((each) => pageShowing(each, files));
        return { paths: [...new Set(paths)].sort((a, b) => Number(a === '/') - Number(b === '/')) };
      }),
  },

  deliver: { input: nothing, run: async (_, { editor }) => editor.courier?.send() },

  history: {
    input: z.object({ name: name.optional(), before: versionId.optional() }),
    run: (input, { editor }) =>
      editor.read(async () => {
        const start = input.before
          ? (await commitOf(editor, input.before)).parent
          : editor.history.head;
        const versions: Version[] = [];
        for await (const { parent: _, ...version } of editor.history.from(start)) {
          if (!input.name || version.names.includes(input.name)) versions.push(version);
          if (versions.length === 50) break;
        }
        return versions;
      }),
  },

  version: {
    input: z.object({ id: versionId }),
    run: ({ id }, { editor }) =>
      editor.read(async ({ folder }) => {
        const { parent, names } = await commitOf(editor, id);
        const before = await editor.history.filesOf(parent, folder);
        const after = await editor.history.filesOf(id, folder);
        return names.map((each) => differenceOf(each, before.get(each), after.get(each)));
      }),
  },

  restore: {
    input: z.object({ id: versionId, name: name.optional(), undo: z.boolean().optional() }),
    run: (input, { editor, person }) =>
      editor.write(async (workspace) => {
        const { id, parent, names: own } = await commitOf(editor, input.id);
        if (input.undo && !parent) throw refusal(400, 'There is nothing before the first version.');
        const files = await editor.history.filesOf(input.undo ? parent : id, workspace.folder);
        const editing = new Editing(workspace, person);
        // What was never published is no part of any version, so it stays.
        const all = input.undo ? own : differingNames(files, workspace.published);
        for (const each of input.name ? [input.name] : all)
          editing.put(each, files.get(each)?.read(), workspace.hashInFolder(each));
      }),
  },

  launch: {
    input: nothing,
    run: (_, { editor, person }) =>
      editor.read(async (workspace) => {
        const { problems } = await checkOf(workspace, workspace.filesFor(person), checkForLaunch);
        return [...workspace.located(problems), ...(editor.options.settingProblems ?? [])];
      }),
  },
};
