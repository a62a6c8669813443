// The editor as `plumbline serve` runs it. It brings the whole publisher, so it is loaded late.
import { resolve } from 'node:path';
import type { Hono } from 'hono';
import { readServerSettings, type Environment } from '#domain/settings.ts';
import { splitMessage } from '#publisher/content/problems.ts';
import { isPackaged } from '#publisher/places.ts';
import { readBuildSettings, shippedDirs } from '#publisher/settings.ts';
import { backupRoutes } from '#server/backup/back-up.ts';
import { Editor } from '#server/editor/editor.ts';
import { editorRoutes } from '#server/editor/routes.ts';
import type { AppEnv } from '#server/platform.ts';
import { hostOf, settingFaults } from './check/setting-faults.ts';
import { initFolder } from './init.ts';

export interface RunningEditor {
  routes: Hono<AppEnv>;
  close: () => Promise<void>;
}

export function startEditor(environment: Environment): RunningEditor {
  const settings = readServerSettings(environment);
  const build = readBuildSettings(environment);
  const faults = settingFaults({ build, server: settings, host: hostOf(settings) });
  const editor: Editor = new Editor({
    settings: build,
    publishCommand: settings.publishCommand,
    settingProblems: faults.map((fault) => {
      const [cause, cure] = splitMessage(fault);
      return { severity: 'warning', file: '.env', cause, cure };
    }),
    currentSettings: () => readBuildSettings(environment),
    makeOwnFolders() {
      const { contentDir } = editor.settings;
      if (contentDir !== shippedDirs.content || !isPackaged(contentDir)) return;
      console.log(`The editor wrote ${initFolder(resolve()).join(', ')} in ${resolve()}`);
    },
  });
  editor.start();
  const routes = backupRoutes(() => editor.settings, environment);
  return { routes: routes.route('/', editorRoutes(editor)), close: () => editor.close() };
}
