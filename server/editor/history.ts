// Every version of the content that was published, in a bare Git repository that `git log` can read.
import { createHash } from 'node:crypto';
import { existsSync, promises, readFileSync } from 'node:fs';
import { join } from 'node:path';
import git, { type TreeEntry } from 'isomorphic-git';
import { LRUCache } from 'lru-cache';
import type { Version } from '#domain/editor-api.ts';
import { writeWhole } from '#publisher/places.ts';
import { fileOf, type SourceFile } from '#publisher/snapshot.ts';
import { refusal, type Files } from './files.ts';
import { hashAt, type Write } from './transaction.ts';

/** The library writes in place, and would take an object that was cut short for a whole one. */
const fs = {
  promises: {
    ...promises,
    writeFile: async (path: string, bytes: string | Uint8Array) => writeWhole(path, bytes),
  },
};

/** Git's ids of the files, by their names. */
type Tree = Map<string, string>;

const blobIds = new LRUCache<string, string>({ max: 50_000 });

function blobIdOf({ hash, size, read }: SourceFile): string {
  const id =
    blobIds.get(hash) ?? createHash('sha1').update(`blob ${size}\0`).update(read()).digest('hex');
  blobIds.set(hash, id);
  return id;
}

export class History {
  readonly #repository: { fs: typeof fs; gitdir: string };
  readonly #branchFile: string;
  readonly #trees = new LRUCache<string, Tree>({ max: 500 });
  readonly #blobs = new LRUCache<string, SourceFile>({
    maxSize: 64_000_000,
    sizeCalculation: ({ size }) => size + 1000,
  });

  constructor(dataDir: string) {
    const gitdir = join(dataDir, 'history.git');
    this.#repository = { fs, gitdir };
    this.#branchFile = join(gitdir, 'refs/heads/main');
  }

  /** The id of the last version, if there is one. */
  get head(): string | undefined {
    return existsSync(this.#branchFile) ? readFileSync(this.#branchFile, 'utf8').trim() : undefined;
  }

  /** Of a version, or of one of its folders. */
  async #treeOf(oid?: string): Promise<Tree> {
    const tree: Tree = (oid && this.#trees.get(oid)) || new Map();
    if (!oid || tree.size > 0) return tree;
    for (const entry of (await git.readTree({ ...this.#repository, oid })).tree) {
      if (entry.type !== 'tree') tree.set(entry.path, entry.oid);
      else
        for (const [name, id] of await this.#treeOf(entry.oid))
          tree.set(`${entry.path}/${name}`, id);
    }
    this.#trees.set(oid, tree);
    return tree;
  }

  async #blobOf(oid: string): Promise<SourceFile> {
    const file =
      this.#blobs.get(oid) ??
      fileOf(oid, Buffer.from((await git.readBlob({ ...this.#repository, oid })).blob));
    this.#blobs.set(oid, file);
    return file;
  }

  /** A version's files. Those that the `folder` still has are not read again. */
  async filesOf(id: string | undefined, folder: Files): Promise<Files> {
    const files: Files = new Map();
    for (const [name, oid] of await this.#treeOf(id)) {
      const present = folder.get(name);
      files.set(name, present && blobIdOf(present) === oid ? present : await this.#blobOf(oid));
    }
    return files;
  }

  async read(id: string): Promise<Version & { parent?: string }> {
    const { commit } = await git.readCommit({ ...this.#repository, oid: id }).catch(() => {
      throw refusal(404, 'There is no such version.');
    });
    const [parent] = commit.parent;
    const [before, after] = [await this.#treeOf(parent), await this.#treeOf(id)];
    const names = [...new Set([...after.keys(), ...before.keys()])].filter(
      (name) => before.get(name) !== after.get(name),
    );
    const { name: by, timestamp } = commit.author;
    return { id, parent, by, at: timestamp * 1000, summary: commit.message.trim(), names };
  }

  async #writeTree(files: [string, SourceFile][], stored: Set<string>): Promise<string> {
    const tree: TreeEntry[] = [];
    const folders = new Map<string, [string, SourceFile][]>();
    for (const [name, file] of files) {
      const [path = '', ...rest] = name.split('/');
      if (rest.length > 0) {
        if (!folders.has(path)) folders.set(path, []);
        folders.get(path)?.push([rest.join('/'), file]);
        continue;
      }
      const known = blobIdOf(file);
      const oid = stored.has(known)
        ? known
        : await git.writeBlob({ ...this.#repository, blob: file.read() });
      tree.push({ mode: '100644', type: 'blob', path, oid });
    }
    for (const [path, inside] of folders)
      tree.push({ mode: '040000', type: 'tree', path, oid: await this.#writeTree(inside, stored) });
    return git.writeTree({ ...this.#repository, tree });
  }

  /** Stores a version, and gives the write that makes it the last. None if it is so already. */
  async prepare(files: Files, by: string, summary: string): Promise<Write[]> {
    const { head } = this;
    if (!head) await git.init({ ...this.#repository, bare: true, defaultBranch: 'main' });
    const last = await this.#treeOf(head);
    const isSame = [...files].every(([name, file]) => last.get(name) === blobIdOf(file));
    if (head && isSame && last.size === files.size) return [];
    const tree = await this.#writeTree([...files], new Set(last.values()));
    const name = by.replace(/[<>\p{Cc}]/gu, ' ').trim();
    const author = { name, email: '', timestamp: Math.floor(Date.now() / 1000), timezoneOffset: 0 };
    const commit = {
      tree,
      parent: head ? [head] : [],
      author,
      committer: author,
      message: summary,
    };
    const id = await git.writeCommit({ ...this.#repository, commit });
    return [{ path: this.#branchFile, bytes: `${id}\n`, was: hashAt(this.#branchFile) }];
  }

  /** For content that went live without the editor. */
  async record(files: Files): Promise<void> {
    const summary = this.head ? 'Changed in the content folder' : 'The content as it was at first';
    for (const { path, bytes = '' } of await this.prepare(files, 'Content folder', summary))
      writeWhole(path, bytes);
  }
}
