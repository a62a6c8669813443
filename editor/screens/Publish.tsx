// What the chosen drafts will change, and whether the site will take them.
import { useEffect, useState, type JSX } from 'react';
import { Link } from 'wouter';
import type { Change, Difference } from '#domain/editor-api.ts';
import { useStore } from '#ui/store.ts';
import { call, CallError, root } from '../api.ts';
import { saveDrafts } from '../draft.ts';
import { StaleNotice } from '../form/Pairs.tsx';
import { editPath, kindOf, partsOf, titleOf } from '../kinds.ts';
import { pictureUrl, refreshSite, useSite } from '../site.ts';
import { confirmed } from '../translations.ts';
import {
  Badge,
  Button,
  Caption,
  counted,
  Fold,
  Heading,
  Icon,
  Loading,
  Notice,
  useLoaded,
} from '../ui/controls.tsx';
import { Diff } from '../ui/Diff.tsx';
import { confirm, dismiss } from '../ui/overlays.tsx';
import { Problems } from '../ui/Problems.tsx';
import * as ui from '../ui/ui.css.ts';

export const kindNames: Record<Difference['kind'], string> = {
  added: 'New',
  changed: 'Changed',
  deleted: 'Deleted',
};

export async function discard({ id, before, after }: Change, title: string): Promise<boolean> {
  const body = (
    <>
      <p>The site stays as it is. What was changed here cannot be brought back.</p>
      {(before ?? after) && <Diff before={before} after={after} />}
    </>
  );
  if (!(await confirm(`Discard the draft of “${title}”?`, 'Discard', body))) return false;
  await call('discard', { ids: [id] });
  return true;
}

export function DeliveryNotice(): JSX.Element | null {
  const { state, output } = useSite().delivery ?? {};
  useEffect(() => {
    if (state !== 'running') return undefined;
    const timer = setInterval(() => refreshSite().catch(() => {}), 1500);
    return () => clearInterval(timer);
  }, [state]);
  if (state === 'running')
    return <Notice>Not live yet. The site is on its way to your host.</Notice>;
  if (state !== 'failed') return null;
  return (
    <Notice isAlert>
      Not live yet. Your changes are safe, but the site could not be carried to your host.
      <Fold title="What went wrong">
        <p className={ui.diff}>{output}</p>
      </Fold>
      <Button onClick={() => call('deliver').then(() => refreshSite())}>Try again</Button>
    </Notice>
  );
}

function ChangeFold({ change }: { change: Change }): JSX.Element {
  const site = useSite();
  const { name, kind, by, isMine, isOvertaken, before, after } = change;
  const title = titleOf(name, site);
  const author = isMine ? '' : by ? ` by ${by}` : ' outside the editor';
  const isText = (before ?? after) !== undefined;
  return (
    <Fold
      title={title}
      note={kindNames[kind] + author}
      isOpen={isOvertaken}
      badge={isOvertaken && <Badge isAlert>Overtaken</Badge>}
    >
      {isOvertaken && (
        <p>This has changed since the draft began. Open it to choose what to keep.</p>
      )}
      {isText ? (
        <Diff before={before} after={after} />
      ) : (
        <img className={ui.picture} src={pictureUrl(site, name)} alt="" />
      )}
      <div className={ui.actions}>
        {kindOf(name) && kind !== 'deleted' && (
          <Link className={ui.button.secondary} to={editPath({ file: name })}>
            Open
          </Link>
        )}
        <Button
          variant="quiet"
          onClick={async () => (await discard(change, title)) && refreshSite()}
        >
          Discard
        </Button>
      </div>
    </Fold>
  );
}

function Published({ paths }: { paths: string[] }): JSX.Element {
  const { delivery, addresses } = useSite();
  const isLive = !delivery || delivery.state === 'done';
  return (
    <div className={ui.page}>
      <Heading
        title="Published"
        lead={
          <>
            {isLive && 'Visitors see it now. '}If it was a mistake,{' '}
            <Link to="/history">History</Link> can undo it.
          </>
        }
      />
      <ul className={ui.rows}>
        {paths.slice(0, 10).map((path) => (
          <li key={path}>
            <a
              className={ui.line}
              href={`${root}${path}?published`}
              target="_blank"
              rel="noreferrer"
            >
              <Caption
                title="View the page"
                note={addresses.find((each) => each.path === path)?.title ?? path}
              />
              <Icon name="external-link" />
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Publish(): JSX.Element {
  const site = useSite();
  const vouched = useStore(confirmed);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [published, setPublished] = useState<string[]>();
  const unsent = useLoaded(() => saveDrafts().finally(refreshSite));

  const keyOf = ({ name, by }: Change): string => `${by}/${name}`;
  const isTicked = (change: Change): boolean => ticks[keyOf(change)] ?? change.isMine;
  const chosen = site.changes.filter(isTicked);
  const ids = chosen.map(({ id }) => id);
  const key = unsent && ids.join();
  const review = useLoaded(async () => {
    if (!unsent) return undefined;
    try {
      return { key, ...(await call('review', { ids })) };
    } catch (error) {
      // A draft has changed meanwhile. The new list is reviewed in its turn.
      if (error instanceof CallError && error.status === 409) return refreshSite();
      throw error;
    }
  }, key);

  if (published) return <Published paths={published} />;
  if (!unsent || !review)
    return (
      <div className={ui.page}>
        <Loading />
      </div>
    );

  const errors = review.problems.filter(({ severity }) => severity === 'error');
  const warnings = review.problems.filter(
    ({ severity, file }) => severity === 'warning' && chosen.some(({ name }) => name === file),
  );
  const count = ids.length || vouched.length;

  async function publish(): Promise<void> {
    // A translation that changes with its original goes without saying.
    const isNamed = (name: string): boolean =>
      !partsOf(name).language || !chosen.some((each) => each.name === partsOf(name).original);
    const titles = new Set(
      chosen
        .filter(({ name }) => kindOf(name) && isNamed(name))
        .map(({ name, kind }) => `${kindNames[kind]}: ${titleOf(name, site)}`),
    );
    const summary = [...titles].slice(0, 3).join(' · ') + (titles.size > 3 ? ' · …' : '');
    try {
      setPublished(
        (await call('publish', { ids, summary: summary || undefined, confirmed: vouched })).paths,
      );
      confirmed.set([]);
      dismiss();
    } finally {
      await refreshSite();
    }
  }

  return (
    <div className={ui.page}>
      <Heading
        title="Publish"
        lead={
          site.changes.length + vouched.length > 0
            ? 'What you tick goes live together. Open a line to see what it changes.'
            : 'There are no drafts. All is published.'
        }
      />
      {unsent.map((file) => (
        <Notice key={file} isAlert>
          <Link to={editPath({ file })}>
            Your latest changes to “{titleOf(file, site)}” are not saved yet, and are left out.
          </Link>
        </Notice>
      ))}
      <ul className={ui.rows}>
        {site.changes.map((change) => (
          <li key={keyOf(change)} className={ui.ticked}>
            <label>
              <input
                type="checkbox"
                aria-label={titleOf(change.name, site)}
                checked={isTicked(change)}
                onChange={() => setTicks({ ...ticks, [keyOf(change)]: !isTicked(change) })}
              />
            </label>
            <ChangeFold change={change} />
          </li>
        ))}
      </ul>
      {errors.length > 0 && (
        <section className={ui.stack.s}>
          <h2>Mend {errors.length > 1 ? 'these' : 'this'} first</h2>
          <Problems problems={errors} />
        </section>
      )}
      {warnings.length > 0 && (
        <section className={ui.stack.s}>
          <h2>Worth a look</h2>
          <Problems problems={warnings} />
        </section>
      )}
      {review.fallingBack.length > 0 && (
        <section className={ui.stack.s}>
          <h2>Translations that fall behind</h2>
          <p className={ui.muted}>
            Their originals change, so visitors will see the original until you confirm or update
            them.
          </p>
          {review.fallingBack.map((each) => (
            <StaleNotice
              key={each.file + each.field}
              translation={each}
              title={titleOf(each.file, site)}
            />
          ))}
        </section>
      )}
      {count > 0 && (
        <Button
          variant="primary"
          disabled={errors.length > 0 || review.key !== key}
          onClick={publish}
        >
          Publish {counted(count, ids.length ? 'change' : 'confirmed translation')}
        </Button>
      )}
    </div>
  );
}
