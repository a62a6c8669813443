// The firm's private list of what it issued: one file for each record, in DATA_DIR/attestations/.
import { join } from 'node:path';
import { sampleKeyId, type Claims } from '#domain/attestation.ts';
import { OwnerError } from '#domain/owner-error.ts';
import { standingOf } from '#workers/engine/attestations/judge.ts';
import { openRecord, type Attestations, type Signed } from '../content/attestations.ts';
import { readFolder, type SourceFile } from '../snapshot.ts';
import { writeWhole } from '../places.ts';
import { readStanding, setListed } from './standing.ts';

const version = 1;

const folderIn = (dataDir: string): string => join(dataDir, 'attestations');

export function keepRecord(dataDir: string, { record, claims }: Signed): void {
  const file = join(folderIn(dataDir), `${claims.id}.json`);
  writeWhole(file, `${JSON.stringify({ version, record })}\n`);
}

function recordIn(file: SourceFile): string {
  let saved: { version?: number; record?: string };
  try {
    saved = Object(JSON.parse(file.read().toString().trim()));
  } catch {
    // A damaged file must not hold up the withdrawal of another record.
    console.warn(`${file.path} is damaged: add its attestation again, by its link.`);
    return '';
  }
  if (Number(saved.version) > version)
    throw new OwnerError(`${file.path} is from a later version of Plumbline: update this one.`);
  return String(saved.record);
}

/** With those of the public register, newest first. */
export async function readIssued(
  dataDir: string,
  { keys, listed }: Attestations,
): Promise<Signed[]> {
  const files = [...readFolder(folderIn(dataDir)).values()].sort(
    (first, second) => second.modified - first.modified,
  );
  const kept = await Promise.all(files.map((file) => openRecord(recordIn(file), keys)));
  const all = [...kept, ...listed].flatMap((each) =>
    each?.kid === sampleKeyId ? [] : (each ?? []),
  );
  return [...new Map(all.map((each) => [each.claims.id, each])).values()].sort(
    (first, second) => second.claims.nbf - first.claims.nbf,
  );
}

/** Takes out of a restored register what has left this machine's, and gives the clients' names. */
export async function keepUnlisted(
  { contentDir, dataDir }: Record<'contentDir' | 'dataDir', string>,
  restoredDir: string,
): Promise<string[]> {
  const [here, restored] = await Promise.all([readStanding(contentDir), readStanding(restoredDir)]);
  const isIn = (list: Signed[], { claims }: Signed): boolean =>
    list.some((each) => each.claims.id === claims.id);
  const unlisted = (await readIssued(dataDir, here)).filter(
    (each) => !isIn(here.listed, each) && isIn(restored.listed, each),
  );
  for (const each of unlisted) setListed(restoredDir, restored, each, false);
  return unlisted.map(({ claims }) => claims.client);
}

const notice = 30 * 24 * 60 * 60 * 1000;

function isWithdrawn(signed: Signed, { withdrawals }: Attestations): boolean {
  const { kind } = standingOf(signed, withdrawals, 0);
  return kind === 'withdrawn' || kind === 'keyWithdrawn';
}

/** Whether a renewal of it, or of one of those, has not been withdrawn. */
export const isRenewed = (id: string, issued: Signed[], attestations: Attestations): boolean =>
  issued.some(
    (next) =>
      next.claims.replaces === id &&
      (!isWithdrawn(next, attestations) || isRenewed(next.claims.id, issued, attestations)),
  );

/** Whether it stands, ends within 30 days, and has no renewal yet. */
export const isExpiring = (
  signed: Signed,
  issued: Signed[],
  attestations: Attestations,
  now: number,
): boolean =>
  standingOf(signed, attestations.withdrawals, now).kind === 'valid' &&
  signed.claims.exp * 1000 <= now + notice &&
  !isRenewed(signed.claims.id, issued, attestations);

/** Soonest first. */
export async function expiringSoon(
  { contentDir, dataDir }: Record<'contentDir' | 'dataDir', string>,
  now: number,
): Promise<Claims[]> {
  const attestations = await readStanding(contentDir);
  const issued = await readIssued(dataDir, attestations);
  return issued
    .filter((signed) => isExpiring(signed, issued, attestations, now))
    .map(({ claims }) => claims)
    .sort((first, second) => first.exp - second.exp);
}
