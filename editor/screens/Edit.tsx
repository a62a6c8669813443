// One file: its form, its preview, and what can be done with it.
import { applyPatch, createPatch } from 'diff';
import { useEffect, useState, type JSX } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { editFields } from '#domain/content/edit.ts';
import { useStore } from '#ui/store.ts';
import { call, connection, root } from '../api.ts';
import { draftOf, type Conflict, type DraftState } from '../draft.ts';
import { FileForm } from '../form/FileForm.tsx';
import { Question } from '../form/inputs.tsx';
import { groupOf, reveal } from '../form/schema.ts';
import {
  editPath,
  kindOf,
  languageName,
  partsOf,
  titleOf,
  wordingFile,
  type Kind,
} from '../kinds.ts';
import { fieldsOf, refreshSite, useSite } from '../site.ts';
import { Button, Heading, Loading, Notice, useLoaded } from '../ui/controls.tsx';
import { Diff } from '../ui/Diff.tsx';
import { AnswerForm, ask, confirm, tell } from '../ui/overlays.tsx';
import { Problems, wordingOf } from '../ui/Problems.tsx';
import * as ui from '../ui/ui.css.ts';
import * as styles from './Edit.css.ts';
import { Preview } from './Preview.tsx';
import { discard } from './Publish.tsx';

function Choice({ name, base, theirs }: Conflict & { name: string }): JSX.Element {
  const { get, settle } = draftOf(name);
  const mine = get().text;
  const both = applyPatch(theirs, createPatch(name, base, mine, '', '', { context: 1 }));
  useEffect(() => scrollTo(0, 0), []);
  return (
    <Notice isAlert>
      <h2>This was also changed elsewhere</h2>
      <p>In another tab, on another device or by someone else. Nothing is lost until you choose.</p>
      <p className={ui.strong}>The other change</p>
      <Diff before={base} after={theirs} />
      <p className={ui.strong}>Your change</p>
      <Diff before={base} after={mine} />
      <div className={ui.actions}>
        {both && (
          <Button variant="primary" onClick={() => settle(both)}>
            Keep both
          </Button>
        )}
        <Button onClick={() => settle(mine)}>Keep only mine</Button>
        <Button onClick={() => settle(theirs)}>Keep only the other</Button>
      </div>
    </Notice>
  );
}

const machineMark = /^#.*Machine-made translation.*\r?\n/m;

function Notices({ name }: { name: string }): JSX.Element {
  const draft = draftOf(name);
  const { file, text, failure, problems } = useStore(draft);
  const { original, language } = partsOf(name);
  const isWording = original === wordingFile;
  const isUnread = isWording
    ? language && !groupOf(fieldsOf(name, text)).reviewed
    : machineMark.test(text);
  const markAsRead = (): void =>
    draft.change(
      isWording
        ? editFields(name, text, { path: ['reviewed'], set: 'true' })
        : text.replace(machineMark, ''),
    );
  // The form shows each beside its field. These may have none in view.
  const errors = problems.filter(({ severity }) => severity === 'error');
  const elsewhere = errors.filter((problem) => problem.file !== name);
  return (
    <>
      {useStore(connection) === 'open' && failure && <Notice isAlert>Not saved. {failure}</Notice>}
      {file?.alsoEditedBy.map((who) => (
        <Notice key={who}>{who} has a draft of this too.</Notice>
      ))}
      {isUnread && (
        <Notice>
          This translation is machine-made. Have someone read it.
          <Button onClick={markAsRead}>It has been read</Button>
        </Notice>
      )}
      {elsewhere.length > 0 && (
        <Notice>
          The preview waits for these to be mended:
          <Problems problems={elsewhere.slice(0, 5)} />
        </Notice>
      )}
    </>
  );
}

function statusOf({ file, isSaved, failure, conflict }: DraftState): string {
  if (failure || conflict) return 'Kept on this device';
  if (!isSaved) return 'Saving…';
  return file?.isDraft ? 'Draft saved' : 'No changes';
}

interface MoreProps {
  name: string;
  kind: Kind;
  toggleSource: () => void;
}

function MoreButton({ name, kind, toggleSource }: MoreProps): JSX.Element {
  const site = useSite();
  const [, navigate] = useLocation();
  const draft = draftOf(name);
  const title = titleOf(name, site);
  const change = site.changes.find((each) => each.name === name && each.isMine);
  const path = site.files.find((file) => file.name === name)?.path;
  const isOwnPage = kind.folder && !partsOf(name).language && path !== '/';

  async function rename(): Promise<void> {
    const [, folder = '', stem = '', ending = ''] =
      /^(\w+)\/(.*?)((?:\/index)?\.\w+)$/.exec(name) ?? [];
    await ask('Change the address', () => (
      <AnswerForm
        action="Change it"
        onAnswer={async ({ to = '' }) => {
          const file = await call('rename', {
            name,
            to: `${folder}/${to.replace(/^\/+/, '')}${ending}`,
          });
          navigate(editPath({ file: file.name }), { replace: true });
        }}
      >
        <Question
          name="to"
          label="The end of the address"
          help="The old address will lead to the new one."
          defaultValue={stem}
          autoCapitalize="none"
        />
      </AnswerForm>
    ));
  }

  async function remove(): Promise<void> {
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
    navigate(`/${kind.folder}`);
    tell(`“${title}” will go when you publish.`);
  }

  async function discardDraft(): Promise<void> {
    if (!change || !(await discard(change, title))) return;
    await draft.load();
    await refreshSite();
  }

  const actions: [label: string, act: () => unknown, isOffered: unknown][] = [
    [
      'View the published page',
      () => open(`${root}${path}?published`, '_blank', 'noopener'),
      path && change?.kind !== 'added',
    ],
    ['Earlier versions', () => navigate(`/history?${new URLSearchParams({ file: name })}`), true],
    ['Change the address', rename, isOwnPage],
    ['Switch between form and file', toggleSource, true],
    ['Discard the draft', discardDraft, change],
    ['Delete', remove, isOwnPage],
  ];
  async function offer(): Promise<void> {
    const act = await ask<() => unknown>(title, (answer) => (
      <ul className={ui.rows}>
        {actions.map(
          ([label, act, isOffered]) =>
            Boolean(isOffered) && (
              <li key={label}>
                <button type="button" className={ui.line} onClick={() => answer(act)}>
                  {label}
                </button>
              </li>
            ),
        )}
      </ul>
    ));
    await draft.save();
    await act?.();
  }
  return <Button onClick={offer}>More</Button>;
}

function Languages({ name }: { name: string }): JSX.Element | false {
  const languages = useSite().firm?.languages ?? [];
  const { original } = partsOf(name);
  return (
    languages.length > 1 && (
      <nav className={styles.tabs} aria-label="Languages">
        {languages.map((code, index) => {
          const file = index === 0 ? original : `${code}/${original}`;
          return (
            <Link
              key={code}
              to={editPath({ file })}
              aria-current={file === name ? 'page' : undefined}
            >
              {languageName(code)}
            </Link>
          );
        })}
      </nav>
    )
  );
}

function Editing({
  name,
  kind,
  field,
}: {
  name: string;
  kind: Kind;
  field: string | null;
}): JSX.Element {
  const site = useSite();
  const draft = draftOf(name);
  const state = useStore(draft);
  const [isPreviewing, setPreviewing] = useState(false);
  const [isSource, setSource] = useState(false);
  useLoaded(draft.load, draft);
  useEffect(() => {
    // Another tab may have changed it meanwhile. Without a connection, the notice of that is enough.
    const load = (): unknown => document.hidden || draft.load().catch(() => {});
    document.addEventListener('visibilitychange', load);
    return () => document.removeEventListener('visibilitychange', load);
  }, [draft]);

  const { file, conflict, problems, preview } = state;
  const { original, language } = partsOf(name);
  if (!file)
    return (
      <div className={ui.page}>
        <Loading />
      </div>
    );
  if (kind.folder && !language && file.text === undefined && !state.text)
    return (
      <div className={ui.page}>
        <Heading
          title="This is gone"
          lead={
            <>
              It was deleted or moved. <Link to="/history">History</Link> has all that was ever
              published.
            </>
          }
        />
      </div>
    );

  const errors = problems.filter(
    (problem) => problem.file === name && problem.severity === 'error',
  );
  function showError(): void {
    const [first] = errors;
    setPreviewing(false);
    if (first) tell(wordingOf(first));
    requestAnimationFrame(() => reveal(first?.field ?? 'body'));
  }
  const isPaired = Boolean(language) || original === wordingFile;
  return (
    <div
      className={isPaired ? styles.screen.single : styles.screen.split}
      data-showing={isPreviewing ? 'preview' : 'form'}
    >
      <div className={styles.writing}>
        <Heading title={titleOf(name, site)} lead={kind.description} />
        {kind.isTranslated && <Languages name={name} />}
        <Notices name={name} />
        {conflict ? (
          <Choice name={name} {...conflict} />
        ) : (
          <FileForm name={name} kind={kind} isSource={isSource} field={field} />
        )}
      </div>
      <div className={styles.previewing}>
        <Preview
          preview={preview}
          isStuck={problems.some(({ severity }) => severity === 'error')}
        />
      </div>
      <div className={styles.footer}>
        <output className={styles.status}>{statusOf(state)}</output>
        {errors.length > 0 && (
          <Button variant="quiet" onClick={showError}>
            {errors.length} to do
          </Button>
        )}
        <span className={styles.toggle}>
          <Button onClick={() => setPreviewing(!isPreviewing)}>
            {isPreviewing ? 'Edit' : 'Preview'}
          </Button>
        </span>
        <MoreButton name={name} kind={kind} toggleSource={() => setSource(!isSource)} />
      </div>
    </div>
  );
}

export function Edit(): JSX.Element {
  const query = new URLSearchParams(useSearch());
  const name = query.get('file') ?? '';
  const kind = kindOf(name);
  return kind ? (
    <Editing name={name} kind={kind} field={query.get('field')} />
  ) : (
    <Redirect to="/" />
  );
}
