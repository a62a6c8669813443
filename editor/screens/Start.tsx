// What is left before launch, and the ways to begin.
import { useState, type JSX } from 'react';
import type { Problem } from '#domain/content/problem.ts';
import { call, root } from '../api.ts';
import { kindOf, partsOf, singleKinds, titleOf } from '../kinds.ts';
import { useSite } from '../site.ts';
import { Badge, Fold, Heading, Loading, useLoaded } from '../ui/controls.tsx';
import { ProblemLine } from '../ui/Problems.tsx';
import * as ui from '../ui/ui.css.ts';
import { NewButton } from './Files.tsx';

const developers = 'For whoever set up the site';

function topicOf({ file }: Problem): string {
  const kind = kindOf(file);
  if (!kind) return developers;
  if (partsOf(file).language) return 'Translations';
  return kind.folder ? `${kind.title}s` : kind.title;
}

const topics = [
  ...[...singleKinds.values()].map(({ title }) => title),
  'Pages',
  'Posts',
  'Events',
  'Translations',
  developers,
];

function Checklist({ problems }: { problems: Problem[] }): JSX.Element {
  const site = useSite();
  const groups = topics
    .map((topic) => ({ topic, own: problems.filter((problem) => topicOf(problem) === topic) }))
    .filter(({ own }) => own.length > 0);
  return (
    <div className={ui.rows}>
      {groups.map(({ topic, own }, index) => (
        <Fold key={topic} title={topic} isOpen={index === 0} badge={<Badge>{own.length}</Badge>}>
          <ul className={ui.plumb}>
            {own.map((problem, at) => (
              <li key={at}>
                <ProblemLine
                  problem={problem}
                  title={singleKinds.has(problem.file) ? undefined : titleOf(problem.file, site)}
                />
              </li>
            ))}
          </ul>
        </Fold>
      ))}
    </div>
  );
}

function BackupAge({ last }: { last?: number }): JSX.Element {
  const [now] = useState(Date.now);
  const days = Math.floor((now - (last ?? 0)) / 86_400_000);
  const age = days === 0 ? 'less than a day' : `${days} day${days > 1 ? 's' : ''}`;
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
  if (!left)
    return (
      <div className={ui.page}>
        <Loading />
      </div>
    );
  return (
    <div className={ui.page}>
      {left.length > 0 ? (
        <Heading
          title="Before you launch"
          lead="Make the site your own. Each item leads to its place, and visitors see nothing until you publish."
        />
      ) : (
        <Heading title="All is in order" lead="The launch check finds nothing left to do." />
      )}
      <Checklist problems={left} />
      <div className={ui.actions}>
        <NewButton noun="post" isMain={left.length === 0} />
        <NewButton noun="page" />
      </div>
      {user.isOwner && <BackupAge last={lastBackup} />}
    </div>
  );
}
