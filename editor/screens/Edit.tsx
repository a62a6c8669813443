// One file: its form, its preview, and what can be done with it.
import { useEffect, useState, type JSX } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import { editFields, fieldsIfReadable } from '#domain/content/edit.ts';
import { mergeTexts } from '#domain/content/merge.ts';
import { isError, type Problem } from '#domain/content/problem.ts';
import { splitLanguage } from '#domain/editor-api.ts';
import { useStore } from '#ui/store.ts';
import { connection } from '../api.ts';
import { draftOf, type Conflict, type DraftState } from '../draft.ts';
import { FileForm } from '../form/FileForm.tsx';
import { groupOf, reveal } from '../form/schema.ts';
import { dropConfirmations } from '../form/StaleNotice.tsx';
import { editPath, kindOf, languageName, titleOf, wordingFile, type Kind } from '../kinds.ts';
import { useSite } from '../site.ts';
import { Button, Heading, Loading, Notice, useLoaded, useQuery } from '../ui/controls.tsx';
import { Diff } from '../ui/Diff.tsx';
import { tell } from '../ui/overlays.tsx';
import { Problems, wordingOf } from '../ui/Problems.tsx';
import * as ui from '../ui/ui.css.ts';
import * as styles from './Edit.css.ts';
import { offerActions } from './file-actions.tsx';
import { Preview } from './Preview.tsx';

function ConflictNotice({ name, base, theirs }: Conflict & { name: string }): JSX.Element {
  const { get, settle } = draftOf(name);
  const mine = get().text;
  const both = mergeTexts(base, mine, theirs);
  useEffect(() => scrollTo(0, 0), []);

  function takeTheirs(): void {
    dropConfirmations(name);
    settle(theirs);
  }

  return (
    <Notice isAlert>
      <h2>This was also changed elsewhere</h2>
      <p>In another tab, on another device or by someone else. Nothing is lost until you choose.</p>
      <p className={ui.strong}>The other change</p>
      <Diff name={name} before={base} after={theirs} />
      <p className={ui.strong}>Your change</p>
      <Diff name={name} before={base} after={mine} />
      <div className={ui.actions}>
        {both && (
          <Button variant="primary" onClick={() => settle(both)}>
            Keep both
          </Button>
        )}
        <Button onClick={() => settle(mine)}>Keep only mine</Button>
        <Button onClick={takeTheirs}>Keep only the other</Button>
      </div>
    </Notice>
  );
}

const machineMark = /^#.*Machine-made translation.*\r?\n/m;

function Notices({ name }: { name: string }): JSX.Element {
  const draft = draftOf(name);
  const { file, text, failure, preview } = useStore(draft);
  const { original, language } = splitLanguage(name);
  const isWording = original === wordingFile;
  const isUnread = isWording
    ? language && !groupOf(fieldsIfReadable(name, text)).reviewed
    : machineMark.test(text);
  const markAsRead = (): void =>
    draft.change(
      isWording
        ? editFields(name, text, { path: ['reviewed'], set: 'true' })
        : text.replace(machineMark, ''),
    );
  const elsewhere = preview?.waitsFor.filter((problem) => problem.file !== name) ?? [];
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

const errorsIn = (name: string, { preview }: DraftState): Problem[] =>
  preview?.problems.filter((each) => each.file === name && isError(each)) ?? [];

function statusOf({ file, isSaved, failure, conflict }: DraftState): string {
  if (failure || conflict) return 'Kept on this device';
  if (!isSaved) return 'Saving…';
  return file?.isDraft ? 'Draft saved' : 'No changes';
}

function Languages({ name, codes }: { name: string; codes: string[] }): JSX.Element {
  const { original, language = codes[0] } = splitLanguage(name);
  return (
    <nav className={styles.tabs} aria-label="Languages">
      {codes.map((code, index) => (
        <Link
          key={code}
          to={editPath({ file: index === 0 ? original : `${code}/${original}` })}
          aria-current={code === language ? 'page' : undefined}
        >
          {languageName(code)}
        </Link>
      ))}
    </nav>
  );
}

const goneNote = (
  <>
    It was deleted or moved. <Link to="/history">History</Link> has all that was ever published.
  </>
);

function Editing({ name, kind }: { name: string; kind: Kind }): JSX.Element {
  const site = useSite();
  const [, navigate] = useLocation();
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

  const { file, conflict, preview } = state;
  const { original, language } = splitLanguage(name);
  const { languages = [] } = site.firm ?? {};
  if (!file || (kind.folder && !language && file.text === undefined && !state.text))
    return (
      <div className={ui.page}>
        {file ? <Heading title="This is gone" lead={goneNote} /> : <Loading />}
      </div>
    );

  const errors = errorsIn(name, state);
  async function showError(): Promise<void> {
    // What was typed a moment ago may have mended one.
    await draft.save();
    const [first] = errorsIn(name, draft.get());
    if (!first) return;
    setPreviewing(false);
    tell(wordingOf(first));
    requestAnimationFrame(() => reveal(first.field ?? 'body'));
  }
  const isPaired = Boolean(language) || original === wordingFile;
  return (
    <div
      className={isPaired ? styles.screen.single : styles.screen.split}
      data-showing={isPreviewing ? 'preview' : 'form'}
    >
      <div className={styles.writing}>
        <Heading title={titleOf(name, site)} lead={kind.description} />
        {kind.isTranslated && languages.length > 1 && <Languages name={name} codes={languages} />}
        <Notices name={name} />
        {conflict ? (
          <ConflictNotice name={name} {...conflict} />
        ) : (
          <FileForm name={name} kind={kind} isSource={isSource} />
        )}
      </div>
      <div className={styles.previewing}>
        <Preview preview={preview} />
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
        <Button onClick={() => offerActions(name, navigate, () => setSource(!isSource))}>
          More
        </Button>
      </div>
    </div>
  );
}

export function Edit(): JSX.Element {
  const name = useQuery().get('file') ?? '';
  const kind = kindOf(name);
  return kind ? <Editing name={name} kind={kind} /> : <Redirect to="/" />;
}
