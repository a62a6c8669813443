// The firm's private list of what it issued, and all that is done with an entry of it.
import { Fragment, useReducer, type JSX } from 'react';
import { useLocation } from 'wouter';
import { sampleKeyId, severities, type Counts, type Verdict } from '#domain/attestation.ts';
import type { AttestationsOverview, IssuedAttestation } from '#domain/editor-api.ts';
import { call } from '../api.ts';
import { Question } from '../form/inputs.tsx';
import { refreshSite, useSite } from '../site.ts';
import {
  Badge,
  Button,
  Fold,
  Heading,
  Loading,
  Notice,
  useLoaded,
  useQuery,
} from '../ui/controls.tsx';
import { askForm, confirm, tell } from '../ui/overlays.tsx';
import * as ui from '../ui/ui.css.ts';
import { Issue, opinionNames } from './Issue.tsx';
import { download, Keys } from './Keys.tsx';

const stateNames: Partial<Record<Verdict['kind'], string>> = {
  early: 'Not yet valid',
  expired: 'Expired',
  replaced: 'Replaced',
  withdrawn: 'Withdrawn',
  keyWithdrawn: 'Key withdrawn',
};

const fileNames = {
  'certificate.pdf': 'Certificate',
  'badge.svg': 'Badge',
  'snippet.html': 'Badge with its link',
  'record.jws': 'Signed record',
};

const inWords = (counts?: Counts): string | undefined =>
  counts &&
  (severities.flatMap((each) => (counts[each] ? `${counts[each]} ${each}` : [])).join(', ') ||
    'None');

function ClientFiles({ id }: { id: string }): JSX.Element {
  const files = useLoaded(() => call('clientFiles', { id }));
  if (!files) return <Loading />;
  const save = (name: string): void =>
    download(
      `${id}-${name}`,
      Uint8Array.from(atob(files[name] ?? ''), (letter) => letter.charCodeAt(0)),
    );
  return (
    <div className={ui.actions}>
      {Object.entries(fileNames).map(
        ([name, label]) =>
          files[name] && (
            <Button key={name} onClick={() => save(name)}>
              {label}
            </Button>
          ),
      )}
    </div>
  );
}

interface EntryProps {
  entry: IssuedAttestation;
  /** Whether a renewal has been issued, even one that has not begun. */
  isRenewed: boolean;
  onChange: () => void;
}

function Entry({ entry, isRenewed, onChange }: EntryProps): JSX.Element {
  const [, navigate] = useLocation();
  const { claims, link, verdict, isListed } = entry;
  const { id } = claims;
  const isWithdrawn = verdict.kind === 'withdrawn' || verdict.kind === 'keyWithdrawn';
  const facts: [string, string | undefined][] = [
    ['Issued', claims.issued],
    ['Findings', inWords(claims.findings)],
    ['Still open', inWords(claims.open)],
    ['Signed by', claims.signedBy],
    ['Public register', isListed ? 'Listed' : 'Not listed'],
    ['ID', id],
    ['Replaces', claims.replaces],
  ];

  async function toggleListing(): Promise<void> {
    const warning = `Anyone will see that ${claims.client} is your client. Ask them first.`;
    if (!isListed && !(await confirm('List it in the register?', 'List it', warning))) return;
    await call('listAttestation', { id, isListed: !isListed });
    onChange();
  }

  async function withdraw(): Promise<void> {
    const warning =
      'Anyone who checks it will read “Withdrawn” from now on. This cannot be undone.';
    if (!(await confirm(`Withdraw the attestation of ${claims.client}?`, 'Withdraw it', warning)))
      return;
    await call('withdrawAttestation', { id });
    onChange();
  }

  return (
    <>
      <p>{claims.scope}</p>
      <dl className={ui.facts}>
        {facts.map(
          ([name, value]) =>
            value && (
              <Fragment key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </Fragment>
            ),
        )}
      </dl>
      {!isWithdrawn && verdict.kind !== 'replaced' && (
        <>
          <h2 className={ui.eyebrow}>Download for the client</h2>
          <ClientFiles id={id} />
        </>
      )}
      <div className={ui.actions}>
        <a className={ui.button.quiet} href={link} target="_blank" rel="noreferrer">
          Open its check
        </a>
        {(isListed || !isWithdrawn) && (
          <Button variant="quiet" onClick={toggleListing}>
            {isListed ? 'Take out of the register' : 'List in the register'}
          </Button>
        )}
      </div>
      <div className={ui.actions}>
        {!isRenewed && <Button onClick={() => navigate(`/attestations?issue=${id}`)}>Renew</Button>}
        {!isWithdrawn && (
          <Button variant="danger" onClick={withdraw}>
            Withdraw
          </Button>
        )}
      </div>
    </>
  );
}

interface ListProps {
  overview: AttestationsOverview;
  opened: string | null;
  onChange: () => void;
}

function List({ overview, opened, onChange }: ListProps): JSX.Element {
  const [, navigate] = useLocation();
  const { isOwner } = useSite().user;
  const { issued, keys, withdrawals, isLive, hasSiteUrl } = overview;
  const ownKeys = keys.filter(({ kid }) => kid !== sampleKeyId);
  const canSign = ownKeys.some(({ kid }) => !withdrawals.keys.some(({ key }) => key.kid === kid));

  async function addEarlier(): Promise<void> {
    const added = await askForm(
      { title: 'Add an earlier attestation', action: 'Add it' },
      <Question name="record" label="Its link" help="The link is in the certificate’s PDF." />,
      ({ record = '' }) => call('addAttestation', { record }),
    );
    if (!added) return;
    navigate(`/attestations?open=${added.id}`);
    onChange();
    tell('It is in your list.');
  }

  return (
    <>
      <Heading
        title="Attestations"
        lead="This list is private. What you do here goes live at once, and takes no draft with it."
      >
        {canSign && hasSiteUrl && (
          <Button variant="primary" onClick={() => navigate('/attestations?issue')}>
            Issue one
          </Button>
        )}
      </Heading>
      {!hasSiteUrl && (
        <Notice>
          A certificate links to your site for good, so you can issue one once the site has its own
          address. Whoever sets it up gives that as SITE_URL.
        </Notice>
      )}
      {!isLive && (
        <Notice isAlert>
          Not live yet. The site does not show your latest keys, renewals and withdrawals. If this
          stays for a minute, publish the site, or ask whoever set it up to build it again.
        </Notice>
      )}
      {isOwner && keys.length > ownKeys.length && (
        <Notice>
          Your public register shows a fictional attestation, which came with the site.
          <Button onClick={() => call('removeSample').then(onChange)}>Remove the sample</Button>
        </Notice>
      )}
      <div className={ui.rows}>
        {issued.map((entry) => {
          const { id, client, system, expires, opinion } = entry.claims;
          const state = entry.isExpiring ? 'Expires soon' : stateNames[entry.verdict.kind];
          const isRenewed = withdrawals.attestations.some((each) => each.id === id && each.renewal);
          return (
            <Fold
              key={id}
              title={client}
              note={`${opinion ? opinionNames[opinion] : 'No'} opinion · ${system} · until ${expires}`}
              badge={state && <Badge isAlert={/withdrawn/i.test(state)}>{state}</Badge>}
              isOpen={id === opened}
            >
              <Entry entry={entry} isRenewed={isRenewed} onChange={onChange} />
            </Fold>
          );
        })}
      </div>
      {ownKeys.length > 0 && (
        <Button variant="quiet" onClick={addEarlier}>
          Add one that you issued earlier
        </Button>
      )}
      <Keys keys={ownKeys} withdrawals={withdrawals} isNeeded={!canSign} onChange={onChange} />
    </>
  );
}

export function Attestations(): JSX.Element {
  const query = useQuery();
  const [round, reload] = useReducer((count: number, _: void) => count + 1, 0);
  const overview = useLoaded(() => call('attestations'), round);
  const replaced = overview?.issued.find(({ claims }) => claims.id === query.get('issue'));

  function handleChange(): void {
    reload();
    // The frame tells how the site's journey to its host is going.
    void refreshSite();
  }

  if (!overview) return <Loading />;
  if (query.has('issue'))
    return <Issue overview={overview} replaced={replaced} onIssued={handleChange} />;
  return <List overview={overview} opened={query.get('open')} onChange={handleChange} />;
}
