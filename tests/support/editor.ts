// The editor's routes on a folder of their own, with no gate before them and no compile.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { onTestFinished } from 'vitest';
import type { CallInput, CallName, CallResult } from '#domain/editor-api.ts';
import * as compression from '#publisher/compress.ts';
import * as icons from '#publisher/files/app-icons.ts';
import * as cards from '#publisher/files/cards/card.ts';
import { ready } from '#publisher/output.ts';
import { publish } from '#publisher/publish.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import * as report from '#publisher/specimen/sample-report.ts';
import { Editor, type EditorOptions } from '#server/editor/editor.ts';
import { editorRoutes } from '#server/editor/routes.ts';
import { folderOf, postFile, smallFolder, type Written } from './content.ts';
import { blankProgram } from './site.ts';
import { spyOn } from './spies.ts';

/** Its documents hold a page's words, which is all that these tests look for. */
const program = { ...blankProgram, render: async (data) => JSON.stringify(data) };

/** These are most of a small site's publishing, and no test of the editor looks at them. */
function skipDrawingAndCompressing() {
  spyOn(cards, 'cardOutput').mockReturnValue(ready(''));
  spyOn(icons, 'iconFiles').mockReturnValue([]);
  spyOn(report, 'cachedSampleReport').mockResolvedValue('');
  spyOn(compression, 'hasCopies').mockReturnValue(false);
}

type Send = (path: string, init?: RequestInit) => Response | Promise<Response>;

/** A call gives its result, or throws its status and its message. */
export function editorClient(send: Send) {
  async function call<Name extends CallName>(name: Name, input?: CallInput<Name>) {
    const body = JSON.stringify(input ?? {});
    const response = await send(`/admin/api/${name}`, { method: 'POST', body });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${response.status} ${JSON.stringify(answer)}`);
    return answer as CallResult<Name>;
  }
  const changes = async () => (await call('overview')).changes;
  const ownIds = async () => (await changes()).filter(({ isMine }) => isMine).map(({ id }) => id);
  return {
    send,
    call,
    changes,
    ownIds,
    edit: async (name: string, change: (text: string) => string) => {
      const { text = '', version } = await call('open', { name });
      return call('save', { name, text: change(text), version });
    },
    publish: async () => call('publish', { ids: await ownIds() }),
    upload: (name: string, body: string | Uint8Array) =>
      send(`/admin/api/upload?name=${encodeURIComponent(name)}`, { method: 'POST', body }),
  };
}

export async function openEditor(
  files: Written = {},
  { environment = {}, ...options }: Partial<EditorOptions> & { environment?: object } = {},
) {
  skipDrawingAndCompressing();
  const contentDir = smallFolder({ 'posts/first.md': postFile(), ...files });
  const scratch = folderOf({});
  const folders = { OUT_DIR: join(scratch, 'dist'), DATA_DIR: join(scratch, 'data') };
  const settings = readBuildSettings({ ...folders, ...environment, CONTENT_DIR: contentDir });
  await publish(settings, { program });
  const editor = new Editor({ settings, program, ...options });
  onTestFinished(() => editor.close());
  await editor.keepUp();

  function as(name: string) {
    const user = { id: name.toLowerCase(), name, isOwner: name === 'Owner' };
    const app = new Hono<{ Variables: { user: typeof user } }>()
      .use((context, next) => (context.set('user', user), next()))
      .route('/', editorRoutes(editor));
    return editorClient((path, init) => app.request(path, init));
  }
  return {
    ...as('Owner'),
    ...settings,
    as,
    editor,
    inFolder: (name: string) => readFileSync(join(contentDir, name), 'utf8'),
    onSite: (path: string) => readFileSync(join(settings.outDir, path), 'utf8'),
  };
}
