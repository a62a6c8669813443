// Issuing, renewing and withdrawing, for the command and the editor alike. They do the signing.
import { randomBytes } from 'node:crypto';
import type { Details } from '#domain/attestation-details.ts';
import { sampleKeyId, type Claims } from '#domain/attestation.ts';
import { readDate } from '#domain/content/fields.ts';
import { dayIn, shortDate } from '#domain/dates.ts';
import type { IssuedAttestation } from '#domain/editor-api.ts';
import { OwnerError } from '#domain/owner-error.ts';
import { paths } from '#domain/paths.ts';
import type { Messages } from '#messages/wording.ts';
import { standingOf } from '#workers/engine/attestations/judge.ts';
import {
  openRecord,
  startOfDay,
  type Attestations,
  type Ending,
  type Signed,
} from '../content/attestations.ts';
import { checkFirm, type FirmContent } from '../content/check.ts';
import type { BuildSettings } from '../settings.ts';
import type { Snapshot } from '../snapshot.ts';
import { pdfKitInNode } from '../specimen/pdf-kit.ts';
import { drawBadge, snippetFor } from './badge.tsx';
import { drawCertificate, longestLink } from './certificate.ts';
import { isExpiring, isRenewed, keepRecord, readIssued } from './issued.ts';
import { addEndings, isNews, readStanding } from './standing.ts';

type Places = Pick<BuildSettings, 'contentDir' | 'dataDir' | 'siteUrl' | 'hasSiteUrl'>;

export type Office = Places & FirmContent & { attestations: Attestations };

/** The firm is as `snapshot` has it. Keys and withdrawals are always the content folder's. */
export async function openOffice(snapshot: Snapshot, places: Places): Promise<Office> {
  const content = await checkFirm(snapshot);
  const attestations = await readStanding(places.contentDir, content.firm.timeZone);
  return { ...places, ...content, attestations };
}

export const todayAt = ({ firm }: Office): string => dayIn(firm.timeZone);

const endingOf = ({ attestations }: Office, kind: Ending['kind'], id: string): Ending | undefined =>
  attestations.endings.find((each) => each.kind === kind && each.id === id);

/** It opens in the record's language, if the site has that. */
export function linkTo({ siteUrl, firm }: Office, { record, claims }: Signed): string {
  const { language = '' } = claims;
  const prefix = firm.languages.indexOf(language) > 0 ? `/${language}` : '';
  return `${siteUrl}${prefix}${paths.verify}#${record}`;
}

/** A record that looks like the signed one, and is as long, but that no key has signed. */
export function unsigned(claims: Claims): Signed {
  const parts = [{ alg: 'ES256', kid: claims.id }, claims].map((part) => JSON.stringify(part));
  const bytes = [...parts.map((part) => Buffer.from(part)), Buffer.alloc(64)];
  return { claims, record: bytes.map((part) => part.toString('base64url')).join('.') };
}

/** The private list, with how each entry stands. */
export async function issuedBy(office: Office): Promise<IssuedAttestation[]> {
  const { attestations } = office;
  const now = Date.now();
  const issued = await readIssued(office.dataDir, attestations);
  return issued.map((signed) => ({
    claims: signed.claims,
    link: linkTo(office, signed),
    verdict: standingOf(signed, attestations.withdrawals, now),
    isListed: attestations.listed.some(({ claims }) => claims.id === signed.claims.id),
    isExpiring: isExpiring(signed, issued, attestations, now),
  }));
}

/** An id must be in the list, or a slip in it would leave the attestation that was meant valid. */
function findIssued(issued: Signed[], id: string): Signed {
  const signed = issued.find(({ claims }) => claims.id === id);
  if (signed) return signed;
  throw new OwnerError(
    `Attestation ${id} is not in your list. Check the id, or first add it with \`plumbline attest add\` and its link.`,
  );
}

export const issuedRecord = async (office: Office, id: string): Promise<Signed> =>
  findIssued(await readIssued(office.dataDir, office.attestations), id);

/** For the record that `claims` replace, if any. */
export async function requireRenewable(office: Office, claims: Partial<Claims>): Promise<void> {
  const { replaces: id } = claims;
  if (!id) return;
  const issued = await readIssued(office.dataDir, office.attestations);
  findIssued(issued, id);
  const others = issued.filter((each) => each.claims.id !== claims.id);
  if (isRenewed(id, others, office.attestations))
    throw new OwnerError(`Attestation ${id} has been renewed already: renew the newer one.`);
}

export function requireSiteUrl({ hasSiteUrl }: Office): void {
  if (hasSiteUrl) return;
  throw new OwnerError(
    'A certificate links to your site for good: first set SITE_URL in .env to its public address. To try this out, set it to http://localhost:4173.',
  );
}

/** What is to be signed. Here `report` is the digest. */
export async function claimsOf(office: Office, details: Details): Promise<Claims> {
  const { name, legalName, timeZone, languages } = office.firm;
  const { listed, issued, expires, language = languages[0] ?? 'en', ...stated } = details;
  if (!office.catalogues.has(language)) {
    const known = [...office.catalogues.keys()].join(', ');
    throw new OwnerError(
      `There is no certificate in the language ${language}: choose one of ${known}.`,
    );
  }
  await requireRenewable(office, { replaces: stated.replaces });
  const claims: Claims = {
    v: 2,
    id: randomBytes(8).toString('hex'),
    iss: legalName ?? name,
    ...stated,
    language,
    issued: shortDate(issued),
    expires: shortDate(expires),
    nbf: startOfDay(issued, timeZone),
    exp: startOfDay(expires, timeZone, 1),
  };
  if (linkTo(office, unsigned(claims)).length > longestLink)
    throw new OwnerError('This is too much for a QR code that scans well: shorten the scope.');
  return claims;
}

const wordsFor = ({ catalogues, messages }: Office, { language = '' }: Claims): Messages =>
  catalogues.get(language) ?? messages;

export async function certificateOf(office: Office, signed: Signed): Promise<Buffer> {
  const kit = await pdfKitInNode({ ...office, messages: wordsFor(office, signed.claims) });
  return drawCertificate(kit, signed, linkTo(office, signed));
}

/** By their names. A badge is for showing off, so an adverse opinion has none. */
export async function clientFiles(office: Office, signed: Signed): Promise<[string, Buffer][]> {
  const { record, claims } = signed;
  const files: [string, Buffer][] = [
    ['record.jws', Buffer.from(record)],
    ['certificate.pdf', await certificateOf(office, signed)],
  ];
  if (claims.opinion === 'adverse') return files;
  const t = wordsFor(office, claims);
  const badge = await drawBadge(t, office, claims.opinion);
  const snippet = snippetFor(
    t,
    { link: linkTo(office, signed), firm: office.firm.name, badge },
    claims.opinion,
  );
  return [...files, ['badge.svg', Buffer.from(badge)], ['snippet.html', Buffer.from(snippet)]];
}

/** `source` names the text, which is a record or holds a link to one. */
export async function ownRecord(office: Office, text: string, source = 'That'): Promise<Signed> {
  const signed = await openRecord(text, office.attestations.keys);
  if (signed) return signed;
  throw new OwnerError(`${source} is not a whole record signed by one of the site's keys.`);
}

/** Adds a record to the private list, and notes the renewal of those that it replaces. */
export async function enter(office: Office, signed: Signed): Promise<void> {
  const { kid = '', claims } = signed;
  if (kid === sampleKeyId) throw new OwnerError('That is the sample, which you did not issue.');
  // Whoever stole the key may have written it.
  if (endingOf(office, 'key', kid))
    throw new OwnerError(`Key ${kid}, which signed this record, has been withdrawn.`);
  keepRecord(office.dataDir, signed);
  if (!claims.replaces) return;
  // The earlier one stands until this one begins.
  const start = claims.nbf * 1000 > Date.now() ? readDate(claims.issued) : undefined;
  const date = start ?? todayAt(office);
  // The one before that may still stand too, if its own renewal has not begun.
  const issued = await readIssued(office.dataDir, office.attestations);
  const replaced = new Set([claims.replaces]);
  for (const id of replaced)
    replaced.add(issued.find((each) => each.claims.id === id)?.claims.replaces ?? id);
  const endings = [...replaced].map((id): Ending => ({ kind: 'renewed', id, date }));
  addEndings(
    office.contentDir,
    endings.filter((each) => isNews(each, office.attestations.endings)),
  );
}

/** Gives the day of an earlier withdrawal, which stands. */
export function withdraw(
  office: Office,
  kind: 'attestation' | 'key',
  id: string,
): string | undefined {
  const ids = office.attestations.keys.map(({ kid }) => kid);
  if (kind === 'key' && !ids.includes(id))
    throw new OwnerError(`No key has the id ${id}. The site has: ${ids.join(', ') || 'none'}.`);
  const earlier = endingOf(office, kind, id);
  if (!earlier) addEndings(office.contentDir, [{ kind, id, date: todayAt(office) }]);
  return earlier && shortDate(earlier.date);
}
