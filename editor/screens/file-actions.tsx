// What can be done with a whole file.
import { splitLanguage, type Change } from '#domain/editor-api.ts';
import { call, root } from '../api.ts';
import { draftOf } from '../draft.ts';
import { Question } from '../form/inputs.tsx';
import { dropConfirmations } from '../form/StaleNotice.tsx';
import { editPath, kindOf, singleKinds, titleOf } from '../kinds.ts';
import { currentSite, refreshQuietly, refreshSite } from '../site.ts';
import { Diff } from '../ui/Diff.tsx';
import { askForm, choose, confirm, tell } from '../ui/overlays.tsx';
import { Problems } from '../ui/Problems.tsx';
import * as ui from '../ui/ui.css.ts';

type Navigate = (to: string, options?: { replace: boolean }) => void;

export async function discard({ id, name, before, after }: Change): Promise<void> {
  const body = (
    <>
      <p>The site stays as it is. What was changed here cannot be brought back.</p>
      {(before ?? after) && <Diff name={name} before={before} after={after} />}
    </>
  );
  const question = `Discard the draft of “${titleOf(name, currentSite())}”?`;
  if (!(await confirm(question, 'Discard', body))) return;
  await call('discard', { ids: [id] });
  dropConfirmations(name);
  await refreshSite();
}

async function rename(name: string, navigate: Navigate): Promise<void> {
  const [, folder, stem, ending] = /^(\w+)\/(.*?)((?:\/index)?\.\w+)$/.exec(name) ?? [];
  const renamed = await askForm(
    { title: 'Change the address', action: 'Change it' },
    <Question
      name="to"
      label="The end of the address"
      help="The old address will lead to the new one."
      defaultValue={stem}
      autoCapitalize="none"
    />,
    ({ to = '' }) => call('rename', { name, to: `${folder}/${to.replace(/^\/+/, '')}${ending}` }),
  );
  if (renamed) navigate(editPath({ file: renamed.name }), { replace: true });
}

async function remove(name: string, navigate: Navigate): Promise<void> {
  const title = titleOf(name, currentSite());
  const uses = await call('uses', { name });
  const body = (
    <>
      <p>It stays on the site until you publish, and History can bring it back after that.</p>
      {uses.length > 0 && <p className={ui.strong}>These lead to it, and must be changed too:</p>}
      <Problems problems={uses} />
    </>
  );
  if (!(await confirm(`Delete “${title}”?`, 'Delete', body))) return;
  await call('remove', { name });
  navigate(`/${kindOf(name)?.folder ?? 'site'}`);
  tell(`“${title}” will go when you publish.`);
}

export async function offerActions(
  name: string,
  navigate: Navigate,
  toggleSource: () => void,
): Promise<void> {
  const draft = draftOf(name);
  // What was typed a moment ago belongs to the draft too.
  await draft.save();
  await refreshQuietly();
  const site = currentSite();
  const change = site.changes.find((each) => each.name === name && each.isMine);
  const file = site.files.find((each) => each.name === name);
  const path = file?.path;
  const isOwnPage = kindOf(name)?.folder && !splitLanguage(name).language && path !== '/';
  const isDispensable = file && singleKinds.get(name)?.schema.safeParse(undefined).success;
  const view = (): unknown => open(`${root}${path}?published`, '_blank', 'noopener');
  const actions: [title: string, act: () => unknown, isOffered: unknown][] = [
    ['View the published page', view, path && change?.kind !== 'added'],
    ['Earlier versions', () => navigate(`/history?${new URLSearchParams({ file: name })}`), true],
    ['Change the address', () => rename(name, navigate), isOwnPage],
    ['Switch between form and file', toggleSource, true],
    ['Discard the draft', () => change && discard(change).then(draft.load), change],
    ['Delete', () => remove(name, navigate), isOwnPage || isDispensable],
  ];
  const offered = actions.flatMap(([title, value, isOffered]) =>
    isOffered ? { title, value } : [],
  );
  await (
    await choose(titleOf(name, site), offered)
  )?.();
}
