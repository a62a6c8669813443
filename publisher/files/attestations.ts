// What the site publishes of its attestations. An unlisted one appears at most as a withdrawn id.
import { algorithm, sampleKeyId, type Verdict } from '#domain/attestation.ts';
import { paths } from '#domain/paths.ts';
import type { Ended, RegisterEntry } from '#pages/attestations/AttestationsPage.tsx';
import { standingOf } from '#workers/engine/attestations/judge.ts';
import type { Attestations } from '../content/attestations.ts';
import { ready, type Output } from '../output.ts';

const endings: Partial<Record<Verdict['kind'], Ended['kind']>> = {
  withdrawn: 'withdrawn',
  keyWithdrawn: 'withdrawn',
  replaced: 'replaced',
  expired: 'expired',
};

/** Newest first. */
export const registerOf = ({ listed, withdrawals }: Attestations, today: Date): RegisterEntry[] =>
  listed
    .toSorted((first, second) => second.claims.nbf - first.claims.nbf)
    .map((signed) => {
      const { client, system, scope, issued, expires, opinion } = signed.claims;
      const { kind, date = '' } = standingOf(signed, withdrawals, today.getTime());
      const ending = endings[kind];
      const { record, kid } = signed;
      const stated = { record, client, system, scope, issued, expires, opinion };
      return { ...stated, sample: kid === sampleKeyId, ended: ending && { kind: ending, date } };
    });

/** The keys in good standing and the withdrawals, by their paths. */
export function listsOf({ keys: all, withdrawals }: Attestations): [path: string, text: string][] {
  const keys = all
    .filter(({ kid }) => !withdrawals.keys.some(({ key }) => key.kid === kid))
    .map((key) => ({ ...key, alg: algorithm, use: 'sig' }));
  return [
    [paths.keys, JSON.stringify({ keys })],
    [paths.withdrawals, JSON.stringify(withdrawals)],
  ];
}

export const attestationFiles = (attestations: Attestations | undefined): [string, Output][] =>
  attestations ? listsOf(attestations).map(([path, text]) => [path, ready(text)]) : [];
