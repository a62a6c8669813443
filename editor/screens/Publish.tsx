// What the chosen drafts will change, and whether the site will take them.
import { useState, type JSX, type ReactNode } from 'react';
import { Link } from 'wouter';
import { isError } from '#domain/content/problem.ts';
import type { Translation } from '#domain/content/translation.ts';
import { splitLanguage, type CallResult, type Change, type Overview } from '#domain/editor-api.ts';
import { call, CallError, root } from '../api.ts';
import { saveDrafts } from '../draft.ts';
import { StaleNotice, useConfirmations } from '../form/StaleNotice.tsx';
import { changeNames, editPath, kindOf, titleAt, titleOf } from '../kinds.ts';
import { pictureUrl, refreshSite, useSite } from '../site.ts';
import { Badge, Button, Caption, counted, Fold, Heading, Icon } from '../ui/controls.tsx';
import { Loading, Notice, useLoaded } from '../ui/controls.tsx';
import { Diff } from '../ui/Diff.tsx';
import { dismiss } from '../ui/overlays.tsx';
import { Problems } from '../ui/Problems.tsx';
import * as ui from '../ui/ui.css.ts';
import { discard } from './file-actions.tsx';

function ChangeFold({ change }: { change: Change }): JSX.Element {
  const site = useSite();
  const { name, kind, by, isMine, isOvertaken, before, after } = change;
  const author = isMine ? '' : by ? ` by ${by}` : ' outside the editor';
  const isText = (before ?? after) !== undefined;
  return (
    <Fold
      title={titleOf(name, site)}
      note={changeNames[kind] + author}
      isOpen={isOvertaken}
      badge={isOvertaken && <Badge isAlert>Overtaken</Badge>}
    >
      {isOvertaken && (
        <p>This has changed since the draft began. Open it to choose what to keep.</p>
      )}
      {isText ? (
        <Diff name={name} before={before} after={after} />
      ) : (
        <img className={ui.picture} src={pictureUrl(site, name)} alt="" />
      )}
      <div className={ui.actions}>
        {kindOf(name) && kind !== 'deleted' && (
          <Link className={ui.button.secondary} to={editPath({ file: name })}>
            Open
          </Link>
        )}
        <Button variant="quiet" onClick={() => discard(change)}>
          Discard
        </Button>
      </div>
    </Fold>
  );
}

function Published({ paths, unlinked }: CallResult<'publish'>): JSX.Element {
  const site = useSite();
  const isLive = !site.delivery || site.delivery.state === 'done';
  const lead = (
    <>
      {isLive && 'Visitors see it now. '}If it was a mistake, <Link to="/history">History</Link> can
      undo it.
    </>
  );
  return (
    <>
      <Heading title="Published" lead={lead} />
      {unlinked.map((path) => (
        <Notice key={path}>
          <p>
            Nothing on the site leads to “{titleAt(path, site)}” yet.{' '}
            <Link to={editPath({ file: 'menus.yaml' })}>Add it to a menu</Link>
          </p>
        </Notice>
      ))}
      <ul className={ui.rows}>
        {paths.slice(0, 10).map((path) => (
          <li key={path}>
            <a
              className={ui.line}
              href={`${root}${path}?published`}
              target="_blank"
              rel="noreferrer"
            >
              <Caption title={titleAt(path, site)} note="View the page" />
              <Icon name="external-link" />
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What History will call it. A translation that changes with its original goes without saying. */
function summaryOf(chosen: Change[], site: Overview): string {
  const follows = (name: string): boolean =>
    chosen.some((each) => each.name !== name && each.name === splitLanguage(name).original);
  const titles = chosen
    .filter(({ name }) => kindOf(name) && !follows(name))
    .map(({ name, kind }) => `${changeNames[kind]}: ${titleOf(name, site).slice(0, 120)}`);
  if (titles.length === 0) return chosen.length > 0 ? 'Pictures' : 'Confirmed translations';
  return [...new Set(titles.slice(0, 3))].join(' · ') + (titles.length > 3 ? ' · …' : '');
}

const Section = ({ title, children }: { title: string; children: ReactNode }): JSX.Element => (
  <section className={ui.stack.s}>
    <h2>{title}</h2>
    {children}
  </section>
);

type StaleProps = { title: string; translations: Translation[]; children: ReactNode };

function StaleSection({ title, translations, children }: StaleProps): JSX.Element | null {
  const site = useSite();
  if (translations.length === 0) return null;
  return (
    <Section title={title}>
      <p className={ui.muted}>{children}</p>
      {translations.map((each) => (
        <StaleNotice
          key={each.file + each.field}
          translation={each}
          title={titleOf(each.file, site)}
        />
      ))}
    </Section>
  );
}

export function Publish(): JSX.Element {
  const site = useSite();
  const confirmations = useConfirmations();
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [published, setPublished] = useState<CallResult<'publish'>>();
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

  if (published) return <Published {...published} />;
  if (!unsent || !review) return <Loading />;

  const { problems, fallingBack, staleAlready } = review;
  const errors = problems.filter(isError);
  // Stale translations have sections of their own.
  const warnings = problems.filter(
    ({ severity, cause }) => severity === 'warning' && !cause.includes('its original has changed'),
  );
  const leftOut = site.changes
    .filter((each) => each.isMine && !isTicked(each))
    .map(({ name }) => name);
  // A tick was made for the drafted words, so it waits with a draft that stays behind.
  const isVouched = (each: Translation): boolean =>
    confirmations.has(each) && ![...unsent, ...leftOut].includes(each.file);
  const vouched = [...fallingBack, ...staleAlready].filter(isVouched);
  const returning = staleAlready.filter(
    (each) => isVouched(each) || chosen.some(({ name }) => name === each.file),
  );
  const count = ids.length || vouched.length;

  async function publish(): Promise<void> {
    const confirmed = vouched.map(({ file, field }) => ({ file, field }));
    const input = { ids, confirmed, summary: summaryOf(chosen, site) };
    setPublished(await call('publish', input));
    for (const translation of vouched) confirmations.set(translation, false);
    dismiss();
  }

  return (
    <>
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
        <Section title={`Mend ${errors.length > 1 ? 'these' : 'this'} first`}>
          <Problems problems={errors} />
        </Section>
      )}
      {warnings.length > 0 && (
        <Section title="Worth a look">
          <Problems problems={warnings} />
        </Section>
      )}
      <StaleSection title="Translations that fall behind" translations={fallingBack}>
        Their originals change, so visitors will see the original until you confirm or update them.
      </StaleSection>
      <StaleSection title="Translations that are behind" translations={returning}>
        Visitors see the original in place of each, unless you tick it.
      </StaleSection>
      {count > 0 && (
        <Button
          variant="primary"
          busyLabel="Publishing…"
          disabled={errors.length > 0 || review.key !== key}
          onClick={() => publish().finally(refreshSite)}
        >
          Publish {counted(count, ids.length ? 'change' : 'confirmed translation')}
        </Button>
      )}
    </>
  );
}
