// What the site publishes of its attestations. An unlisted one appears at most as a withdrawn id.
import { algorithm, keysPath, sampleKeyId, withdrawalsPath } from '#domain/attestation.ts';
import type { RegisterEntry } from '#pages/attestations/AttestationsPage.tsx';
import type { Attestations } from '../content/attestations.ts';
import { ready, type Output } from '../output.ts';

/** Newest first. */
export const registerOf = ({ listed, withdrawals }: Attestations, today: Date): RegisterEntry[] =>
  listed
    .toSorted((first, second) => second.claims.nbf - first.claims.nbf)
    .map(({ record, kid, claims: { id, client, system, scope, issued, expires, exp } }) => {
      const withdrawal =
        withdrawals.attestations.find((each) => each.id === id) ??
        withdrawals.keys.find(({ key }) => key.kid === kid);
      const sample = kid === sampleKeyId;
      return {
        record,
        client,
        system,
        scope,
        issued,
        expires,
        sample,
        hasExpired: !sample && exp * 1000 <= today.getTime(),
        withdrawn: withdrawal?.date,
      };
    });

export function attestationFiles(attestations: Attestations | undefined): [string, Output][] {
  if (!attestations) return [];
  const { withdrawals } = attestations;
  const keys = attestations.keys
    .filter(({ kid }) => !withdrawals.keys.some(({ key }) => key.kid === kid))
    .map((key) => ({ ...key, alg: algorithm, use: 'sig' }));
  return [
    [keysPath, ready(JSON.stringify({ keys }))],
    [withdrawalsPath, ready(JSON.stringify(withdrawals))],
  ];
}
