// The site as one person's drafts would make it. A file is rendered only when it is asked for.
import { editFields } from '#domain/content/edit.ts';
import { isMarkdown } from '#domain/content/source.ts';
import { withoutKeeping } from '#publisher/cache.ts';
import { check, type Checked } from '#publisher/content/check.ts';
import type { Contents } from '#publisher/content/content.ts';
import type { Outputs } from '#publisher/output.ts';
import type { Program } from '#publisher/program.ts';
import { sourceOf } from '#publisher/site/edition.ts';
import { renderSite } from '#publisher/site/render.ts';
import { fileOf } from '#publisher/snapshot.ts';
import { awaitedDay, entryOf, fieldsOf, hidingKeys, splitLanguage } from './entries.ts';
import { isText, type Files } from './names.ts';
import { differingNames, overlaid, type Workspace } from './workspace.ts';

/**
 * Runs before the page's own scripts, which work without any of these. Whatever they stored would
 * be there for the public pages' scripts to read, the preview's secret address included.
 */
const withoutStorage = `for(const[owner,names]of[[window,['localStorage','sessionStorage','indexedDB','caches']],[navigator,['serviceWorker','locks']]])for(const name of names)Object.defineProperty(owner,name,{get(){throw new DOMException('A preview stores nothing','SecurityError')}});`;

/** The files with a text and its original no longer marked as drafts. */
function revealed(files: Files, name: string): Files {
  const changes = [...new Set([name, splitLanguage(name)[1]])].flatMap((each) => {
    const keys = hidingKeys(fieldsOf(each, files.get(each)));
    if (!isMarkdown(each) || keys.length === 0) return [];
    const text = keys.reduce(
      (source, key) => editFields(each, source, { path: [key], set: key === 'published' }),
      String(files.get(each)?.read()),
    );
    return { name: each, file: fileOf(each, Buffer.from(text)) };
  });
  return overlaid(files, changes);
}

export class Preview {
  /** The last that could be rendered. */
  contents?: Contents;
  #render?: (path: string) => Outputs;
  #rendered?: { path: string; outputs: Outputs };
  #name = '';
  #last?: { key: string; checked: Checked };

  /** Has the file at this path, if the site does, and the assets of every page shown so far. */
  outputsFor(path: string): Outputs {
    if (this.#rendered && (path === this.#rendered.path || path.startsWith('/assets/')))
      return this.#rendered.outputs;
    const outputs = new Map([...(this.#rendered?.outputs ?? []), ...(this.#render?.(path) ?? [])]);
    this.#rendered = { path, outputs };
    return this.#rendered.outputs;
  }

  /** `name` is the file being edited, which is shown even if it is held back. */
  async update(
    workspace: Workspace,
    mine: Files,
    { root, program }: { root: string; program: Program },
    name = this.#name,
  ): Promise<Checked> {
    this.#name = name;
    const { settings } = workspace;
    const files = revealed(mine, name);
    const day = awaitedDay(entryOf(name, files), new Date());
    const today = day ?? new Date();
    const minute = today.toISOString().slice(0, 16);
    const key = [sourceOf(workspace.snapshotOf(files)), minute, root, name].join();
    if (this.#last?.key === key) return this.#last.checked;

    // What is typed changes with every word, and would fill the disk's cache.
    const checkOf = (some: Files): Promise<Checked> =>
      withoutKeeping(() => check(workspace.snapshotOf(some), { today, siteUrl: settings.siteUrl }));
    const checked = await checkOf(files);
    let contents = checked.renderable;
    if (!contents) {
      // A mistake in another file does not keep this one from being seen.
      const needed = differingNames(workspace.published, files).filter(
        (each) => !isText(each) || each === name || each === splitLanguage(name)[1],
      );
      const own = needed.map((each) => ({ name: each, file: files.get(each) }));
      contents = (await checkOf(overlaid(workspace.published, own))).renderable;
    }
    contents ??= this.contents ?? (await checkOf(workspace.published)).renderable;

    if (contents) {
      const offline = { hubspot: null, webhook: null, plausible: null, retireServiceWorker: true };
      this.contents = contents;
      const edition = {
        today,
        settings: { ...settings, ...offline, base: `${root}/` },
        program: { ...program, earlyScript: withoutStorage + program.earlyScript },
      };
      this.#render = (path) => renderSite(contents, edition, path).outputs;
      this.#rendered = undefined;
    }
    this.#last = { key, checked };
    return checked;
  }
}
