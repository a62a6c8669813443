import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isSeq, parseDocument, type Document } from 'yaml';
import { attestationsDir, openRecord, withdrawalsName } from '#publisher/content/attestations.ts';
import type { FirmContent } from '#publisher/content/check.ts';
import { OwnerError } from '#domain/owner-error.ts';

const reminder = 'Nothing changes until the site is published.';

/** `since` is the day of an earlier withdrawal, which stands. */
async function withdraw(
  kind: 'attestation' | 'key',
  id: string,
  since: string | undefined,
  content: FirmContent,
): Promise<string> {
  if (since) return `The ${kind} ${id} was already withdrawn on ${since}. ${reminder}`;
  const file = join(attestationsDir(content.snapshot.contentDir), withdrawalsName);
  const { timeZone } = content.firm;
  // The Swiss form is the content's own: dd.mm.yyyy.
  const date = new Date().toLocaleDateString('de-CH', { dateStyle: 'medium', timeZone });
  const list: Document = parseDocument(existsSync(file) ? await readFile(file, 'utf8') : '', {
    schema: 'failsafe',
  });
  if (!isSeq(list.contents)) list.contents = list.createNode([]);
  list.add({ [kind]: id, date });
  // The withdrawals so far must outlive a full disk.
  await writeFile(`${file}.tmp`, String(list));
  await rename(`${file}.tmp`, file);
  return `Withdrew the ${kind} ${id} on ${date}, in ${file}.\n${reminder}`;
}

export const isLink = (given: string): boolean => /^https?:/i.test(given);

export async function withdrawRecord(fileOrLink: string, content: FirmContent): Promise<string> {
  const { keys = [], withdrawals } = content.attestations ?? {};
  const text = isLink(fileOrLink) ? fileOrLink : await readFile(fileOrLink, 'utf8');
  const id = (await openRecord(text, keys))?.claims.id;
  if (!id)
    throw new OwnerError(`${fileOrLink} is not a whole record signed by one of the site's keys.`);
  const earlier = withdrawals?.attestations.find((each) => each.id === id);
  return withdraw('attestation', id, earlier?.date, content);
}

export async function withdrawKey(given: string, content: FirmContent): Promise<string> {
  const { keys = [], withdrawals } = content.attestations ?? {};
  const ids = keys.map(({ kid }) => kid);
  const kid = given.toLowerCase();
  if (!ids.includes(kid))
    throw new OwnerError(`No key has the id ${given}. The site has: ${ids.join(', ') || 'none'}.`);
  const earlier = withdrawals?.keys.find(({ key }) => key.kid === kid);
  return `${await withdraw('key', kid, earlier?.date, content)}
All that this key signed will then read "Withdrawn": issue again, with a new key, what should stand.`;
}
