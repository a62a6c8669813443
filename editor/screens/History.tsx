// Who published what, and the ways back.
import { useState, type JSX } from 'react';
import { Link, useLocation } from 'wouter';
import type { CallInput, Change, Version } from '#domain/editor-api.ts';
import { call } from '../api.ts';
import { saveDrafts } from '../draft.ts';
import { dropConfirmations } from '../form/StaleNotice.tsx';
import { changeNames, kindOf, titleOf } from '../kinds.ts';
import { useSite } from '../site.ts';
import { Button, Fold, Heading, Loading, useLoaded, useQuery } from '../ui/controls.tsx';
import { Diff } from '../ui/Diff.tsx';
import { confirm, tell } from '../ui/overlays.tsx';
import * as ui from '../ui/ui.css.ts';

const pageSize = 50;

type DetailsProps = { version: Version; name?: string; isFirst: boolean };

function Details({ version, name, isFirst }: DetailsProps): JSX.Element {
  const site = useSite();
  const [, navigate] = useLocation();
  const { id, names } = version;
  const differences = useLoaded(() => call('version', { id }));

  async function restore(input: CallInput<'restore'>): Promise<void> {
    const isAtStake = (file: string): boolean =>
      name ? file === name : !input.undo || names.includes(file);
    // An undo keeps an edit that was made by hand, and going back does not.
    const isLost = ({ isMine, by, kind }: Change): boolean =>
      isMine || (!by && !input.undo && kind !== 'added');
    const replaced = site.changes.filter((change) => isLost(change) && isAtStake(change.name));
    const titles = replaced.map((change) => titleOf(change.name, site)).join(', ');
    await saveDrafts();
    const warning = <p>You would lose the unpublished changes to: {titles}.</p>;
    if (titles && !(await confirm('Replace your drafts?', 'Replace them', warning))) return;
    await call('restore', input);
    dropConfirmations();
    navigate('/publish');
    tell('It is ready as a draft. Publish to make it live.');
  }

  return (
    <>
      <div className={ui.actions}>
        {!name && !isFirst && (
          <Button onClick={() => restore({ id, undo: true })}>Undo this</Button>
        )}
        <Button variant={name ? 'secondary' : 'quiet'} onClick={() => restore({ id, name })}>
          {name ? 'Go back to this version' : 'Take the whole site back to here'}
        </Button>
      </div>
      {!differences && <Loading />}
      <div className={ui.rows}>
        {differences
          ?.filter((each) => (name ? each.name === name : kindOf(each.name)))
          .map((each, _, all) => (
            <Fold
              key={each.name}
              title={titleOf(each.name, site, each.after ?? each.before)}
              note={changeNames[each.kind]}
              isOpen={all.length === 1 && each.kind === 'changed'}
            >
              <Diff {...each} />
            </Fold>
          ))}
      </div>
    </>
  );
}

function Versions({ name, before }: { name?: string; before?: string }): JSX.Element {
  const versions = useLoaded(() => call('history', { name, before }));
  const { timeZone } = useSite().firm ?? {};
  const time = new Intl.DateTimeFormat('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });
  const [showsOlder, setShowsOlder] = useState(false);
  if (!versions) return <Loading />;
  if (versions.length === 0 && !before)
    return <p className={ui.line}>Nothing has been published yet.</p>;
  const isLastPage = versions.length < pageSize;
  return (
    <>
      {versions.map((version) => (
        <Fold
          key={version.id}
          title={version.summary}
          note={`${time.format(version.at)} · ${version.by}`}
        >
          <Details
            version={version}
            name={name}
            isFirst={isLastPage && version === versions.at(-1)}
          />
        </Fold>
      ))}
      {showsOlder && <Versions name={name} before={versions.at(-1)?.id} />}
      {!showsOlder && !isLastPage && (
        <button type="button" className={ui.line} onClick={() => setShowsOlder(true)}>
          Show older ones
        </button>
      )}
    </>
  );
}

export function History(): JSX.Element {
  const site = useSite();
  const name = useQuery().get('file') ?? undefined;
  const lead = name ? (
    <>
      Of “{titleOf(name, site)}”. <Link to="/history">Show everything</Link>
    </>
  ) : (
    'All that was ever published. Going back makes a draft, which you then publish.'
  );
  return (
    <>
      <Heading title="History" lead={lead} />
      <div className={ui.rows}>
        <Versions name={name} />
      </div>
    </>
  );
}
