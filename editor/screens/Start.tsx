// What is left before launch, and the ways to begin.
import { useState, type JSX } from 'react';
import type { Problem } from '#domain/content/problem.ts';
import { splitLanguage } from '#domain/editor-api.ts';
import { createStore } from '#ui/store.ts';
import { call, root } from '../api.ts';
import { kindOf, singleKinds } from '../kinds.ts';
import { useSite } from '../site.ts';
import { Badge, counted, Fold, Heading, Loading, useLoaded } from '../ui/controls.tsx';
import { isOfAttestations, Problems } from '../ui/Problems.tsx';
import * as ui from '../ui/ui.css.ts';
import { NewButton } from './Files.tsx';

const developers = 'For whoever set up the site';

const topics = [
  ...[...singleKinds.values()].map(({ title }) => title),
  'Pages',
  'Posts',
  'Events',
  'Attestations',
  'Translations',
  developers,
];

function topicOf(problem: Problem): string {
  const kind = kindOf(problem.file);
  if (!kind) return isOfAttestations(problem) ? 'Attestations' : developers;
  if (splitLanguage(problem.file).language) return 'Translations';
  return kind.folder ? `${kind.title}s` : kind.title;
}

/** The owner comes back here after each item. */
const lastTopic = createStore('');

function BackupAge({ last }: { last?: number }): JSX.Element {
  const [now] = useState(Date.now);
  const days = Math.floor((now - (last ?? 0)) / 86_400_000);
  const age = days === 0 ? 'less than a day' : counted(days, 'day');
  return (
    <p>
      {last ? `Your last backup is ${age} old.` : 'You have no backup yet.'}{' '}
      <a href={`${root}/admin/account#backup`}>Download one</a>
    </p>
  );
}

export function Start(): JSX.Element {
  const { user, lastBackup } = useSite();
  const left = useLoaded(() => call('launch'))?.filter(({ severity }) => severity !== 'note');
  if (!left) return <Loading />;
  const groups = topics
    .map((topic) => ({ topic, own: left.filter((problem) => topicOf(problem) === topic) }))
    .filter(({ own }) => own.length > 0);
  const opened = groups.find(({ topic }) => topic === lastTopic.get()) ?? groups[0];
  return (
    <>
      {left.length > 0 ? (
        <Heading
          title="Before you launch"
          lead="Make the site your own. Each item leads to its place, and visitors see nothing until you publish."
        />
      ) : (
        <Heading title="All is in order" lead="The launch check finds nothing left to do." />
      )}
      <div className={ui.rows}>
        {groups.map(({ topic, own }) => (
          <Fold
            key={topic}
            title={topic}
            isOpen={topic === opened?.topic}
            onOpen={() => lastTopic.set(topic)}
            badge={<Badge>{own.length}</Badge>}
          >
            <Problems problems={own} isChecklist />
          </Fold>
        ))}
      </div>
      <div className={ui.actions}>
        <NewButton noun="post" isMain={left.length === 0} />
        <NewButton noun="page" />
      </div>
      {user.isOwner && <BackupAge last={lastBackup} />}
    </>
  );
}
