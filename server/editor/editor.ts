// What the editor keeps while the server runs: its turn-taking, its previews and its clock.
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { editorPaths, type Person } from '#domain/editor-api.ts';
import { hashOf, remembered } from '#publisher/cache.ts';
import type { Problem } from '#publisher/content/problems.ts';
import { writeWhole } from '#publisher/places.ts';
import type { Program } from '#publisher/program.ts';
import { compiledProgram } from '#publisher/publish.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { History } from './history.ts';
import { Preview } from './preview.ts';
import { openPublishCommand, type PublishCommand } from './publish-command.ts';
import { exclusively, publishIfDue } from './publishing.ts';
import { Workspace } from './workspace.ts';

export interface EditorOptions {
  settings: BuildSettings;
  /** Where the content may still be the package's. A restore or `init` can end that at any time. */
  currentSettings?: () => BuildSettings;
  /** Called before anything is written. */
  makeOwnFolders?: () => void;
  publishCommand?: string;
  /** What the launch check says of the settings. */
  settingProblems?: Problem[];
  /** The compiled ones, unless given. */
  program?: Program;
  appDir?: string;
}

export type Job<Result> = (workspace: Workspace) => Result | Promise<Result>;

export class Editor {
  readonly options: EditorOptions;
  readonly history: History;
  readonly publishCommand?: PublishCommand;
  readonly previewOf = remembered(() => new Preview());
  readonly #inTurn = pLimit(1);
  #timer?: NodeJS.Timeout;

  constructor(options: EditorOptions) {
    const { settings, publishCommand } = options;
    this.options = options;
    this.history = new History(settings.dataDir);
    this.publishCommand = publishCommand ? openPublishCommand(publishCommand, settings) : undefined;
  }

  get settings(): BuildSettings {
    return this.options.currentSettings?.() ?? this.options.settings;
  }

  /** Looks now, and then once a minute, for what has become due. */
  start(): void {
    const complain = remembered((message) =>
      console.error(`The editor cannot publish: ${message}`),
    );
    const keepUp = (): void => void this.keepUp().catch(({ message }: Error) => complain(message));
    this.#timer = setInterval(keepUp, 60_000).unref();
    keepUp();
  }

  /** Jobs take turns, so that each sees what the last has left. */
  read<Result>(job: Job<Result>): Promise<Result> {
    return this.#inTurn(async () => job(await Workspace.read(this.settings, this.history)));
  }

  /** For a job that writes drafts. */
  write<Result>(job: Job<Result>): Promise<Result> {
    this.options.makeOwnFolders?.();
    return this.#alone(job);
  }

  #alone<Result>(job: Job<Result>): Promise<Result> {
    return this.#inTurn(() =>
      exclusively(this.options.settings, async () => {
        const workspace = await Workspace.read(this.settings, this.history);
        if (!this.history.head) await this.history.record(workspace.folder);
        return job(workspace);
      }),
    );
  }

  /** Publishes the last content again if a post's day has come, an event has ended, or attestations have changed. */
  async keepUp(): Promise<void> {
    const { program } = this.options;
    if (await this.#alone((workspace) => publishIfDue(workspace, { program })))
      this.publishCommand?.run();
  }

  /** Lets `write` change attestations/, and publishes that with no draft or edit by hand. */
  async publishAttestations<Result>(write: Job<Result>): Promise<Result> {
    const result = await this.write(write);
    await this.keepUp();
    return result;
  }

  /** A secret of one person's, for one purpose. It outlasts their sign-ins. */
  keyFor({ id }: Person, purpose: 'preview' | 'storage'): string {
    const file = join(this.options.settings.dataDir, 'editor.key');
    if (!existsSync(file)) writeWhole(file, randomBytes(32));
    return hashOf(readFileSync(file), purpose, id);
  }

  /** A frame cannot send the page's token, so its address holds a key. */
  previewRoot(person: Person): string {
    const key = this.keyFor(person, 'preview').slice(0, 32);
    return `${this.options.settings.base.slice(0, -1)}${editorPaths.preview}/${key}`;
  }

  async updatePreview(
    workspace: Workspace,
    person: Person,
    name?: string,
  ): ReturnType<Preview['update']> {
    const program = this.options.program ?? (await compiledProgram());
    const setting = { root: this.previewRoot(person), program };
    return this.previewOf(person.id).update(workspace, workspace.filesFor(person), setting, name);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#inTurn(async () => this.publishCommand?.close());
  }
}
