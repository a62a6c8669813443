export { sha256Of } from '#domain/attestation.ts';
export { judge } from './judge.ts';
