// The table of the editor's calls: what each takes, and what it does.
import { rmSync } from 'node:fs';
import { z } from 'zod';
import { palette } from '#domain/content/schemas.ts';
import { fieldsIfReadable } from '#domain/content/edit.ts';
import type { Translation } from '#domain/content/translation.ts';
import {
  splitLanguage,
  type CallInput,
  type CallName,
  type CallResult,
  type Person,
  type Version,
} from '#domain/editor-api.ts';
import { dayIn } from '#domain/dates.ts';
import { OwnerError } from '#domain/owner-error.ts';
import { readCatalogue } from '#publisher/content/catalogue.ts';
import { checkFirm, type Checked } from '#publisher/content/check.ts';
import { peopleOf } from '#publisher/content/content.ts';
import { anchorsByPage, isLeftOut, linksIn } from '#publisher/content/links.ts';
import { isError, listProblems, type Problem } from '#publisher/content/problems.ts';
import { checkForLaunch } from '#publisher/launch/check.ts';
import { pathOf } from '#publisher/markdown/links.ts';
import { writeWhole } from '#publisher/places.ts';
import { defaultMenus } from '#publisher/site/menus.ts';
import { documentPath } from '#publisher/site/pages.ts';
import { fileOf } from '#publisher/snapshot.ts';
import { lastBackup } from '#server/backup/last.ts';
import { attestationCalls } from './attestations.ts';
import {
  checkFiles,
  located,
  newProblems,
  withoutUnfinished,
  type CheckedFiles,
} from './checks.ts';
import { dropDraft } from './drafts.ts';
import type { Editing } from './editing.ts';
import type { Editor } from './editor.ts';
import { entryOf, isPost, pageShowing } from './entries.ts';
import { differenceOf, differingNames, overlaid, pathIn, refusal, textOf } from './files.ts';
import { carryOut, plan } from './publishing.ts';
import { familyOf } from './rename.ts';
import { undone } from './undo.ts';
import type { Workspace } from './workspace.ts';

export interface Caller {
  editor: Editor;
  person: Person;
  workspace: Workspace;
  editing: Editing;
}

export interface Call<Name extends CallName> {
  input?: z.ZodType<CallInput<Name>>;
  /** The editor's method that gives it its turn, if not `read`. */
  turn?: 'write' | 'publishAttestations';
  run: (input: CallInput<Name>, caller: Caller) => CallResult<Name> | Promise<CallResult<Name>>;
}

const name = z.string().max(1000);
const named = z.object({ name });
const text = z.string().max(1_000_000, 'is longer than a million characters');
const versionId = z.string().regex(/^[\da-f]{40}$/);
const choice = z.object({
  ids: z.array(z.string()).max(10_000),
  confirmed: z.array(z.object({ file: name, field: z.string().optional() })).optional(),
});

const checkFinished = async ({ workspace, editing }: Caller): Promise<CheckedFiles> =>
  withoutUnfinished(workspace, await checkFiles(workspace, editing.files));

const staleIn = ({ translations }: Checked): Translation[] =>
  translations.filter(({ state }) => state === 'stale');

export const calls: { [Name in CallName]: Call<Name> } = {
  ...attestationCalls,

  overview: {
    async run(_, { editor, person, workspace, editing }) {
      await editor.updatePreview(workspace, person);
      const [content] = editor.previewOf(person.id).contents ?? [];
      const today = dayIn(content?.firm.timeZone);
      const files = [...editing.files.keys()].sort().map((each) => {
        const entry = entryOf(each, editing.files);
        return isPost(each) && (entry.date ?? '') > today ? { ...entry, isHeldBack: true } : entry;
      });
      const titles = new Map(files.map(({ path, title }) => [path, title]));
      const pages = content ? [...anchorsByPage(content).keys()] : [];
      const colours = textOf('palette.yaml', workspace.published.get('palette.yaml'));
      const previewRoot = editor.previewRoot(person);
      return {
        user: person,
        files,
        changes: workspace.changesFor(person),
        firm: content?.firm,
        people: peopleOf(content?.teams ?? []).map((each) => [each.id, each.name]),
        palette: palette.safeParse(fieldsIfReadable('palette.yaml', colours)).data,
        today,
        addresses: pages.map((path) => ({ path, title: titles.get(path) ?? path })),
        previewRoot,
        filesRoot: `${previewRoot}/.files`,
        storageKey: editor.keyFor(person, 'storage'),
        lastBackup: lastBackup(workspace.settings.dataDir),
        delivery: editor.publishCommand?.status(),
      };
    },
  },

  open: { input: named, run: (input, { editing }) => editing.open(input.name) },

  defaults: {
    input: named,
    async run(input, { editor, person, workspace }) {
      await editor.updatePreview(workspace, person);
      const [content] = editor.previewOf(person.id).contents ?? [];
      const { language = content?.language ?? 'en', original } = splitLanguage(input.name);
      if (original === 'messages.yaml') return readCatalogue(language).messages;
      if (original !== 'menus.yaml' || !content) return {};
      const { header, footer } = defaultMenus({ content });
      const isShown = ({ to }: { to: string }): boolean => !isLeftOut(content, to);
      const columns = footer.map(({ title, links }) => ({ title, links: links.filter(isShown) }));
      return { header: header.filter(isShown), footer: columns.filter(({ links }) => links[0]) };
    },
  },

  save: {
    input: z.object({ name, text, version: z.string(), hasSeen: z.string().optional() }),
    turn: 'write',
    run: (input, { editing }) => editing.save(input),
  },

  preview: {
    input: named,
    async run(input, { editor, person, workspace, editing }) {
      const findings = await editor.updatePreview(workspace, person, input.name);
      const path = pageShowing(input.name, editing.files);
      const outputs = editor.previewOf(person.id).outputsFor(path);
      const isShown = [path, `${path}/`].some((each) => outputs.has(documentPath(each).slice(1)));
      return { ...findings, url: isShown ? editor.previewRoot(person) + path : undefined };
    },
  },

  create: {
    input: z.object({ name, text }),
    turn: 'write',
    run: (input, { editing }) => editing.create(input),
  },

  rename: {
    input: z.object({ name, to: name }),
    turn: 'write',
    async run(input, { workspace, editing }) {
      const { firm } = await checkFirm(workspace.snapshotOf(workspace.published));
      return editing.rename(input, dayIn(firm.timeZone));
    },
  },

  uses: {
    input: z.object({ name, texts: z.tuple([text, text]).optional() }),
    async run({ name: own, texts }, caller) {
      const { workspace, editing } = caller;
      // Links are looked at only once every page can be read.
      const finished = await checkFinished(caller);
      if (!texts) {
        const gone = familyOf(own, editing.files).map((each) => ({ name: each }));
        const after = await checkFiles(workspace, overlaid(finished.files, gone));
        return newProblems(finished.problems, after.problems);
      }
      const problemsWith = async (given: string): Promise<Problem[]> => {
        const change = { name: own, file: fileOf(own, Buffer.from(given)) };
        const { problems } = await checkFiles(workspace, overlaid(finished.files, [change]));
        return problems.filter(({ file }) => splitLanguage(file).original !== own);
      };
      return newProblems(await problemsWith(texts[0]), await problemsWith(texts[1]));
    },
  },

  remove: { input: named, turn: 'write', run: (input, { editing }) => editing.remove(input.name) },

  discard: {
    input: choice,
    turn: 'write',
    run({ ids }, { person, workspace }) {
      const { contentDir, dataDir } = workspace.settings;
      const chosen = workspace.chosen(ids);
      if (!person.isOwner && chosen.some(({ draft }) => draft?.by.id !== person.id))
        throw refusal(403, 'Only the owner can discard what someone else has written.');
      for (const { name: each, file, draft } of chosen) {
        const published = workspace.published.get(each);
        if (draft) dropDraft(dataDir, draft);
        else if (!published) rmSync(workspace.pathOf(each));
        else writeWhole(file?.path ?? pathIn(contentDir, each), published.read(), 0o666);
      }
    },
  },

  translations: { run: async (_, caller) => (await checkFinished(caller)).translations },

  review: {
    input: choice,
    async run(input, { workspace }) {
      const before = await checkFiles(workspace, workspace.published);
      const after = await plan(workspace, input);
      const problems = located(workspace, after.files, after.problems);
      const caused = newProblems(before.problems, problems);
      const names = after.chosen.map((each) => each.name);
      const stale = staleIn(before);
      const wasStale = ({ file, field }: Translation): boolean =>
        stale.some((each) => each.file === file && each.field === field);
      return {
        problems: problems.filter(
          (each) => isError(each) || names.includes(each.file) || caused.includes(each),
        ),
        fallingBack: staleIn(after).filter((each) => !wasStale(each)),
        staleAlready: staleIn(after).filter(wasStale),
      };
    },
  },

  publish: {
    input: choice.extend({ summary: z.string().max(500).optional() }),
    turn: 'write',
    async run(input, { editor, person, workspace }) {
      const planned = await plan(workspace, input);
      const { files, chosen, problems, contents } = planned;
      if (!contents) {
        const errors = located(workspace, files, problems.filter(isError));
        throw new OwnerError(listProblems('Nothing was published. Mend this first:', errors));
      }
      const { history, options } = editor;
      const note = { history, by: person.name, summary: input.summary || 'Published' };
      await carryOut(workspace, { ...planned, contents }, note, { program: options.program });
      editor.publishCommand?.run();
      const live = anchorsByPage(contents[0]);
      const paths = chosen
        .filter(
          ({ name: each, file }) =>
            file && live.has(pageShowing(splitLanguage(each).original, files)),
        )
        .map((each) => pageShowing(each.name, files));
      // A file's own page comes before the home page, which stands for all the rest.
      paths.sort((one, other) => Number(one === '/') - Number(other === '/'));
      const linked = new Set(linksIn(contents[0]).map(({ address }) => pathOf(address)));
      const unlinked = [...contents[0].pages, ...contents[0].documents]
        .filter((page) => page.name.startsWith('pages/') && !workspace.published.has(page.name))
        .map(({ path }) => path)
        .filter((path) => !linked.has(path));
      return { paths: [...new Set(paths)], unlinked };
    },
  },

  deliver: { run: (_, { editor }) => editor.publishCommand?.run() },

  history: {
    input: z.object({ name: name.optional(), before: versionId.optional() }),
    async run(input, { editor: { history } }) {
      const versions: Version[] = [];
      let id = input.before ? (await history.read(input.before)).parent : history.head;
      while (id && versions.length < 50) {
        const { parent, ...version } = await history.read(id);
        if (!input.name || version.names.includes(input.name)) versions.push(version);
        id = parent;
      }
      return versions;
    },
  },

  version: {
    input: z.object({ id: versionId }),
    async run({ id }, { editor: { history }, workspace }) {
      const { parent, names } = await history.read(id);
      const before = await history.filesOf(parent, workspace.folder);
      const after = await history.filesOf(id, workspace.folder);
      return names.map((each) => differenceOf(each, before.get(each), after.get(each)));
    },
  },

  restore: {
    input: z.object({ id: versionId, name: name.optional(), undo: z.boolean().optional() }),
    turn: 'write',
    async run(input, { editor: { history }, workspace, editing }) {
      const { id, parent, names: own } = await history.read(input.id);
      if (input.undo && !parent) throw refusal(400, 'There is nothing before the first version.');
      const { folder, published } = workspace;
      const files = await history.filesOf(id, folder);
      const earlier = input.undo ? await history.filesOf(parent, folder) : undefined;
      const bytesOf = (each: string): Buffer | undefined =>
        earlier
          ? undone(each, {
              before: earlier.get(each),
              after: files.get(each),
              now: folder.get(each),
            })
          : files.get(each)?.read();
      // What was never published is no part of any version, so it stays.
      const all = earlier ? own : differingNames(files, published);
      // All are worked out first, as one may be refused.
      const drafts = new Map(
        (input.name ? [input.name] : all).map((each) => [each, bytesOf(each)]),
      );
      for (const [each, bytes] of drafts) editing.put(each, bytes, workspace.hashInFolder(each));
    },
  },

  launch: {
    async run(_, { editor, workspace, editing }) {
      const { problems } = await checkFiles(workspace, editing.files, { run: checkForLaunch });
      return [...problems, ...(editor.options.settingProblems ?? [])];
    },
  },
};
