// Reading the files of a snapshot, and naming those that nothing has read.
import { join, posix } from 'node:path';
import { LRUCache } from 'lru-cache';
import { isPicture } from '../files/pictures/inspect.ts';
import type { Snapshot, SourceFile } from '../snapshot.ts';
import { Problems, type Problem } from './problems.ts';

export class ContentFolder {
  readonly snapshot: Snapshot;
  readonly #unread: Set<string>;
  readonly #heldBack = new Set<string>();

  constructor(snapshot: Snapshot) {
    this.snapshot = snapshot;
    this.#unread = new Set(snapshot.content.keys());
  }

  /** Where the owner finds a file, or would put it. */
  pathOf(name: string): string {
    return this.snapshot.content.get(name)?.path ?? join(this.snapshot.contentDir, name);
  }

  /** At any depth, by their paths from the content folder. */
  namesIn(folder: string): string[] {
    return [...this.snapshot.content.keys()].filter((name) => name.startsWith(`${folder}/`));
  }

  open(name: string): SourceFile | undefined {
    this.#unread.delete(name);
    return this.snapshot.content.get(name);
  }

  /** For a text that is not published yet, whose translations and downloads wait with it. */
  holdBack(name: string): undefined {
    if (this.snapshot.content.has(name)) this.#heldBack.add(name);
  }

  /**
   * A picture or a download that the file `from` names: beside it, in covers/ or in public/.
   * For a translation, the same place in its language's folder comes first.
   */
  find(from: string, given: string, language = '.'): SourceFile | undefined {
    const path = given.normalize();
    const under = (folder: string): SourceFile | undefined =>
      this.open(posix.join(language, folder, path)) ?? this.open(posix.join('.', folder, path));
    const near = (): SourceFile | undefined => under(posix.dirname(from)) ?? under('covers');
    const inPublic = this.snapshot.public.get(posix.join('.', path));
    const file = path.startsWith('/') ? (inPublic ?? near() ?? under('.')) : (near() ?? inPublic);
    // Astro's paths leave the content by ../, @/ or ~/, so the rest is tried from the site's root.
    const rooted = path.replace(/^(\.\.\/)+(public\/)?|^[@~]\//, '/');
    return file ?? (rooted === path ? undefined : this.find(from, rooted, language));
  }

  /** Each may have been meant for the site. A spare picture in a folder is no fault. */
  reportUnread(laterLanguages: string[], problems: Problems): void {
    const isAwaited = (name: string): boolean =>
      this.#heldBack.has(name.replace(/^[a-z]{2}\//, '')) ||
      [...this.#heldBack].some((held) => this.open(held)?.read().includes(posix.basename(name)));
    for (const name of this.#unread) {
      if ((name.includes('/') && isPicture(name)) || isAwaited(name)) continue;
      const place = { file: this.pathOf(name) };
      const [language] = /^[a-z]{2}(?=\/)/.exec(name) ?? [];
      if (language && !laterLanguages.includes(language)) {
        const cure = `to publish it, list ${language} after the first of the languages in firm.yaml`;
        problems.note({ file: this.pathOf(language) }, 'this folder is left out', cure);
      } else if (/^(posts|pages)\/.*\.mdx$/i.test(name)) {
        const cure =
          'end its name with .md, remove its imports, and write its components in Markdown';
        problems.error(place, 'MDX cannot be read', cure);
      } else if (language) {
        const cure = 'give it the name of the file that it translates, or remove it';
        problems.warn(place, 'nothing reads this file', cure);
      } else {
        problems.warn(place, 'nothing reads this file', 'check its name and folder, or remove it');
      }
    }
  }
}

/** Room for some 70,000 words. Far beyond it, a text takes minutes and gigabytes to publish. */
const largestText = 500_000;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** A file's text with plain line ends and no byte-order mark. */
export function readText(file: SourceFile, problems: Problems): string | undefined {
  const place = { file: file.path };
  if (file.size > largestText) {
    const cause = `this file has ${Math.ceil(file.size / 1000)} kB, and the limit is ${largestText / 1000}`;
    return problems.error(place, cause, 'split it, or save its pictures as files of their own');
  }
  const bytes = file.read();
  try {
    return utf8.decode(bytes).replace(/\r\n?/g, '\n').normalize();
  } catch {
    return problems.error(place, 'some letters cannot be read', 'save this file as UTF-8 text');
  }
}

type Memoized<Inputs, Result> = (file: SourceFile, problems: Problems, inputs: Inputs) => Result;

/** Keeps the last result for each file, with its problems, until its bytes or the inputs change. */
export function memoizeByFile<Result, Inputs = void>(
  work: Memoized<Inputs, Result>,
): Memoized<Inputs, Result> {
  const kept = new LRUCache<string, { key: string; result: Result; found: Problem[] }>({
    max: 10_000,
  });
  return (file, problems, inputs) => {
    const key = file.hash + JSON.stringify(inputs);
    let last = kept.get(file.path);
    if (last?.key !== key) {
      const own = new Problems();
      last = { key, result: work(file, own, inputs), found: own.list() };
      kept.set(file.path, last);
      // A failure of the machine's is worth another try.
      if (last.result instanceof Promise) last.result.catch(() => kept.delete(file.path));
    }
    problems.addAll(last.found);
    return last.result;
  };
}
