// The keys and withdrawals come from the network first. The device's copy says how old it is.
// The service worker makes the first copy, so nothing here may need a page.
import { createStore, get, set } from 'idb-keyval';
import type { PublicKey, Published, Withdrawals } from './attestation.ts';
import { paths } from './paths.ts';
import { withTimeLimit } from './waiting.ts';

const fetchTimeLimit = 8000;

/** Change the name when the stored shape changes. */
const copyName = 'published-1';

/** `no-store` bypasses the browser's cache, and the random query bypasses any other. */
async function fetchList<List>(address: string): Promise<List> {
  const response = await fetch(`${address}?fresh=${crypto.randomUUID()}`, { cache: 'no-store' });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.json();
}

async function fetchPublished(root: string): Promise<Published> {
  const [{ keys }, withdrawals] = await Promise.all([
    fetchList<{ keys: PublicKey[] }>(root + paths.keys),
    fetchList<Withdrawals>(root + paths.withdrawals),
  ]);
  // A host's holding page may be JSON too, and must not pass for an empty list.
  const areLists = [keys, withdrawals.keys, withdrawals.attestations].every(Array.isArray);
  if (!areLists || withdrawals.version !== 1) throw new Error('These are not the lists');
  return { keys, withdrawals, fetchedAt: Date.now(), isFresh: true };
}

/** The site's lists, or else the device's copy of them. It never fails. */
export async function loadPublished(root: string): Promise<Published | undefined> {
  const database = createStore(`attestations:${root}/`, 'lists');
  const fresh = await withTimeLimit(fetchTimeLimit, fetchPublished(root)).catch(() => undefined);
  try {
    if (!fresh) return await get(copyName, database);
    await set(copyName, { ...fresh, isFresh: false }, database);
  } catch {
    // With storage blocked there is no copy.
  }
  return fresh;
}
