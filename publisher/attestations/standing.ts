// The content's attestations/ folder. Its keys, withdrawals and renewals are only ever added to.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isSeq, parseDocument, type Document } from 'yaml';
import { sampleKeyId, type PublicKey } from '#domain/attestation.ts';
import { shortDate } from '#domain/dates.ts';
import {
  readAttestations,
  withdrawalsName,
  type Attestations,
  type Ending,
  type Signed,
} from '../content/attestations.ts';
import { ContentFolder } from '../content/folder.ts';
import { contentError, isError, Problems } from '../content/problems.ts';
import { readFolder } from '../snapshot.ts';
import { writeContent } from '../places.ts';

export const keyName = (kid: string): string => `attestations/${kid}.jwk`;

const none: Attestations = {
  keys: [],
  listed: [],
  endings: [],
  withdrawals: { version: 1, attestations: [], keys: [] },
};

/** Reads no other folder, so no mistake elsewhere can stop it. */
export async function readStanding(contentDir: string, timeZone?: string): Promise<Attestations> {
  const files = [...readFolder(join(contentDir, 'attestations'))];
  const content = new Map(files.map(([name, file]) => [`attestations/${name}`, file]));
  const folder = new ContentFolder({ contentDir, content, public: new Map() });
  const problems = new Problems();
  const attestations = await readAttestations(folder, problems, timeZone);
  if (problems.list().some(isError)) throw contentError(problems.list());
  return attestations ?? none;
}

export const addKey = (contentDir: string, key: PublicKey): void =>
  writeContent(join(contentDir, keyName(key.kid)), `${JSON.stringify(key, null, 2)}\n`);

/** A renewal can be brought forward, and a withdrawal stands as it was first made. */
export const isNews = ({ kind, id, date }: Ending, known: Ending[]): boolean =>
  !known.some(
    (each) => each.kind === kind && each.id === id && (kind !== 'renewed' || each.date <= date),
  );

/** The owner's comments stay. */
export function addEndings(contentDir: string, endings: Ending[]): void {
  if (endings.length === 0) return;
  const file = join(contentDir, withdrawalsName);
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const list: Document = parseDocument(text, { schema: 'failsafe' });
  if (!isSeq(list.contents)) list.contents = list.createNode([]);
  for (const { kind, id, date } of endings) list.add({ [kind]: id, date: shortDate(date) });
  writeContent(file, String(list));
}

/** Puts a record in the public register, or takes it out. */
export function setListed(
  contentDir: string,
  { listed }: Attestations,
  { record, claims }: Signed,
  isListed: boolean,
): void {
  const copies = listed.filter((each) => each.claims.id === claims.id);
  if (!isListed) for (const { name } of copies) rmSync(join(contentDir, name));
  else if (copies.length === 0)
    writeContent(join(contentDir, `attestations/${claims.id}.jws`), record);
}

/** Gives a restored content folder the keys, withdrawals and renewals of the one that it replaces. */
export async function carryOver(fromDir: string, toDir: string): Promise<void> {
  const [from, to] = await Promise.all([readStanding(fromDir), readStanding(toDir)]);
  const endings = from.endings.filter((ending) => isNews(ending, to.endings));
  for (const key of from.keys) {
    // A new machine starts with the sample key, which the firm may long have deleted.
    const isWanted = key.kid !== sampleKeyId || endings.some(({ id }) => id === sampleKeyId);
    if (isWanted && !to.keys.some(({ kid }) => kid === key.kid)) addKey(toDir, key);
  }
  addEndings(toDir, endings);
}
