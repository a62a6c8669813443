import type { Verdict } from '#domain/attestation.ts';
import { judge } from './judge.ts';
import { loadPublished } from './published.ts';

export const verify = async (text: string, now: number): Promise<Verdict> =>
  judge(text, await loadPublished(), now);

export async function sha256Of(file: Blob): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await file.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
