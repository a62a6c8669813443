// The site as one person's drafts would make it. A file is rendered only when it is asked for.
import { editFields } from '#domain/content/edit.ts';
import { isMarkdown } from '#domain/content/source.ts';
import { splitLanguage, type CallResult } from '#domain/editor-api.ts';
import type { Contents } from '#publisher/content/content.ts';
import { isError } from '#publisher/content/problems.ts';
import type { Outputs } from '#publisher/output.ts';
import type { Program } from '#publisher/program.ts';
import { sourceOf } from '#publisher/site/edition.ts';
import { renderSite } from '#publisher/site/render.ts';
import { fileOf } from '#publisher/snapshot.ts';
import { checkFiles, withoutUnfinished } from './checks.ts';
import { awaitedDay, entryOf, fieldsOf, hidingKeys } from './entries.ts';
import { overlaid, type Files } from './files.ts';
import type { Workspace } from './workspace.ts';

/**
 * Runs before the page's own scripts, which work without any of these. Whatever they stored would
 * be there for the public pages' scripts to read, the preview's secret address included.
 */
const withoutStorage = `for(const[owner,names]of[[window,['localStorage','sessionStorage','indexedDB','caches']],[navigator,['serviceWorker','locks']]])for(const name of names)Object.defineProperty(owner,name,{get(){throw new DOMException('A preview stores nothing','SecurityError')}});`;

/** The files, with these texts no longer marked as drafts. */
function revealed(files: Files, names: string[]): Files {
  const changes = names.filter(isMarkdown).flatMap((each) => {
    const keys = hidingKeys(fieldsOf(each, files.get(each)));
    if (keys.length === 0) return [];
    const text = keys.reduce(
      (source, key) => editFields(each, source, { path: [key], set: key === 'published' }),
      String(files.get(each)?.read()),
    );
    return { name: each, file: fileOf(each, Buffer.from(text)) };
  });
  return overlaid(files, changes);
}

type Findings = Pick<CallResult<'preview'>, 'problems' | 'waitsFor'>;

export class Preview {
  /** The last that could be rendered. */
  contents?: Contents;
  #render?: (path: string) => Outputs;
  #rendered?: { path: string; outputs: Outputs };
  #name = '';
  /** The languages that typing has left as they were, until one of their pages is asked for. */
  #behind: string[] = [];
  #last?: { key: string; findings: Findings };

  isCurrentFor(path: string): boolean {
    return !!this.contents && !this.#behind.includes(path.split('/')[1] ?? '');
  }

  /** Has the file at this path, if the site does, and the assets of every page shown so far. */
  outputsFor(path: string): Outputs {
    if (this.#rendered && (path === this.#rendered.path || path.startsWith('/assets/')))
      return this.#rendered.outputs;
    const outputs = new Map([...(this.#rendered?.outputs ?? []), ...(this.#render?.(path) ?? [])]);
    this.#rendered = { path, outputs };
    return this.#rendered.outputs;
  }

  /** `typedIn` is the file being edited, which is shown even if it is held back. */
  async update(
    workspace: Workspace,
    mine: Files,
    { root, program }: { root: string; program: Program },
    typedIn?: string,
  ): Promise<Findings> {
    const name = (this.#name = typedIn ?? this.#name);
    const { original, language } = splitLanguage(name);
    const kept = [name, original];
    const later = typedIn && isMarkdown(name) ? (this.contents?.slice(1) ?? []) : [];
    const skipped = later.map((each) => each.language).filter((each) => each !== language);
    const files = revealed(mine, kept);
    const today = awaitedDay(entryOf(name, files), new Date()) ?? new Date();
    const minute = today.toISOString().slice(0, 16);
    const key = [sourceOf(workspace.snapshotOf(files)), minute, root, name, skipped].join();
    if (this.#last?.key === key) return this.#last.findings;

    const checked = await checkFiles(workspace, files, { today, skipped });
    const { renderable, problems } = await withoutUnfinished(workspace, checked, { kept, today });
    const fresh =
      renderable ?? this.contents ?? (await checkFiles(workspace, workspace.published)).renderable;
    if (fresh) {
      const known = [...fresh, ...later];
      const contents = fresh[0].firm.languages.flatMap(
        (code) => known.find((each) => each.language === code) ?? [],
      ) as Contents;
      this.#behind = skipped;
      const offline = { hubspot: null, webhook: null, plausible: null, retireServiceWorker: true };
      this.contents = contents;
      const edition = {
        today,
        settings: { ...workspace.settings, ...offline, base: `${root}/` },
        program: { ...program, earlyScript: withoutStorage + program.earlyScript },
      };
      this.#render = (path) => renderSite(contents, edition, path).outputs;
      this.#rendered = undefined;
    }
    const waitsFor = renderable ? [] : problems.filter(isError);
    this.#last = { key, findings: { problems: checked.problems, waitsFor } };
    return this.#last.findings;
  }
}
