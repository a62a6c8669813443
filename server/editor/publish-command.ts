// PUBLISH_COMMAND, which carries the site to its host after each publishing.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv, stripVTControlCharacters } from 'node:util';
import type { Delivery } from '#domain/editor-api.ts';
import { allSettings } from '#domain/settings.ts';
import type { Folders } from '#publisher/out-dir.ts';
import { writeWhole } from '#publisher/places.ts';
import { liveEdition } from '#publisher/site/edition.ts';

const minute = 60_000;
const shownLength = 8000;

const isSecret = (name: string): boolean =>
  /token|secret|pass|key|auth|credential/i.test(name) ||
  allSettings.some((setting) => setting.name === name && setting.isSecret);

/** The secrets of the environment, of .env and of the command itself, and passwords in addresses. */
export function masked(output: string, command: string): string {
  const inFile = existsSync('.env') ? parseEnv(readFileSync('.env', 'utf8')) : {};
  const inCommand = [...command.matchAll(/([\w-]+)(?=[= ]["']?([^\s"']+))/g)];
  const secrets = [
    ...Object.entries(process.env),
    ...Object.entries(inFile),
    ...inCommand.map(([, name, value]) => [name, value]),
  ].flatMap(([name = '', value = '']) => (isSecret(name) && value.length >= 6 ? value : []));
  return secrets
    .sort((one, other) => other.length - one.length)
    .reduce((text, secret) => text.replaceAll(secret, '•••'), stripVTControlCharacters(output))
    .replace(/(?<=:\/\/)[^\s/]+@/g, '•••@');
}

export interface PublishCommand {
  status: () => Delivery;
  /** Runs the command, now or once more after the run that is under way. */
  run: () => void;
  close: () => Promise<void>;
}

export function openPublishCommand(
  command: string,
  folders: Folders,
  timeLimit = 10 * minute,
): PublishCommand {
  // What was last carried over, so that a restart does not take a waiting site for live.
  const receipt = join(folders.dataDir, 'delivered.json');
  function present(): string {
    const { source, due } = liveEdition(folders.outDir) ?? {};
    return JSON.stringify({ version: 1, source, due });
  }

  let [output, isWanted, hasFailed] = ['', false, false];
  let running: Promise<void> | undefined;
  let stop: (() => void) | undefined;

  async function runOnce(): Promise<void> {
    const carried = present();
    // In a group of its own, so that all that it starts can be ended with it.
    const detached = process.platform !== 'win32';
    const env = { ...process.env, PLUMBLINE_AS_PUBLISHED: '1' };
    const child = spawn(command, { shell: true, detached, env, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [child.stdout, child.stderr]) {
      // Twice what is shown is kept, so that no secret is cut before it is masked.
      stream
        .setEncoding('utf8')
        .on('data', (text) => (output = (output + text).slice(-2 * shownLength)));
    }
    stop = () => {
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      try {
        if (child.pid) process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // It has just ended by itself.
      }
    };
    const timer = setTimeout(() => {
      output += `\nIt was stopped after ${timeLimit / minute} minutes.`;
      stop?.();
    }, timeLimit);
    const [code] = await once(child, 'close').finally(() => clearTimeout(timer));
    stop = undefined;
    if (code !== 0) throw new Error(`PUBLISH_COMMAND failed${code ? ` with code ${code}` : ''}.`);
    writeWhole(receipt, carried);
  }

  async function runWhileWanted(): Promise<void> {
    while (isWanted) {
      [output, isWanted, hasFailed] = ['', false, false];
      await runOnce().catch(({ message }: Error) => {
        hasFailed = true;
        output += `\n${message}`;
        console.error(`The site is not live yet. ${message}`);
      });
    }
    running = undefined;
  }

  return {
    status() {
      const isDone =
        !hasFailed && existsSync(receipt) && readFileSync(receipt, 'utf8') === present();
      return {
        state: running ? 'running' : isDone ? 'done' : 'failed',
        output: masked(output, command).slice(-shownLength).trim(),
      };
    },
    run() {
      isWanted = true;
      running ??= runWhileWanted();
    },
    async close() {
      isWanted = false;
      stop?.();
      await running;
    },
  };
}
