import { compactVerify, decodeProtectedHeader, errors, importJWK } from 'jose';
import {
  algorithm,
  findRecord,
  sampleKeyId,
  signatureLength,
  type Claims,
  type PublicKey,
  type Published,
  type Verdict,
  type Withdrawals,
} from '#domain/attestation.ts';

// So that one download serves the whole check.
export { sha256Of } from '#domain/attestation.ts';

/** Undefined if the record is malformed or cut short. The signature is not checked here. */
function headerOf(record: string): { kid?: string } | undefined {
  try {
    const header = decodeProtectedHeader(record);
    const signature = record.slice(record.lastIndexOf('.') + 1);
    return header.alg === algorithm && signature.length < signatureLength ? undefined : header;
  } catch {
    return undefined;
  }
}

/** Undefined for a wrong signature. A browser that cannot verify throws, so no record looks forged. */
async function verifiedClaims(key: PublicKey, record: string): Promise<Claims | undefined> {
  const verifier = await importJWK(key, algorithm);
  try {
    const { payload } = await compactVerify(record, verifier, { algorithms: [algorithm] });
    return JSON.parse(new TextDecoder().decode(payload)) ?? undefined;
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}

/** How a record with a good signature stands. */
export function standingOf(
  { kid, claims }: { kid?: string; claims: Claims },
  withdrawals: Withdrawals,
  now: number,
): Verdict {
  const withdrawnKey = withdrawals.keys.find(({ key }) => key.kid === kid);
  if (withdrawnKey) return { kind: 'keyWithdrawn', date: withdrawnKey.date };
  if (claims.v !== 1 && claims.v !== 2) return { kind: 'newer' };

  const endings = withdrawals.attestations.filter(({ id }) => id === claims.id);
  const withdrawal = endings.find(({ renewal }) => !renewal);
  if (withdrawal) return { kind: 'withdrawn', date: withdrawal.date };
  const renewed = endings.find(({ renewal }) => renewal && now >= renewal.nbf * 1000);
  if (renewed) return { kind: 'replaced', date: renewed.date, successor: renewed.renewal?.record };

  if (kid === sampleKeyId) return { kind: 'sample' };
  if (now < claims.nbf * 1000) return { kind: 'early', date: claims.issued };
  return now < claims.exp * 1000 ? { kind: 'valid' } : { kind: 'expired', date: claims.expires };
}

/** `published` is undefined when there is neither a network nor a copy. */
export async function judge(
  text: string,
  published: Published | undefined,
  now: number,
): Promise<Verdict> {
  const record = findRecord(text) ?? '';
  const header = headerOf(record);
  if (!header) return { kind: 'damaged' };
  if (!published) return { kind: 'unchecked' };

  const { keys, withdrawals, ...list } = published;
  const known = [...withdrawals.keys.map(({ key }) => key), ...keys];
  const key = known.find(({ kid }) => kid === header.kid);
  if (!key) return { kind: list.isFresh ? 'foreign' : 'unchecked' };
  const claims = await verifiedClaims(key, record);
  if (!claims) return { kind: 'foreign' };

  const verdict = standingOf({ kid: key.kid, claims }, withdrawals, now);
  // Whoever stole a key may have written the claims, and a later version's could be misread.
  const isShown = verdict.kind !== 'keyWithdrawn' && verdict.kind !== 'newer';
  return isShown ? { ...verdict, claims, list } : verdict;
}
