import { loadPublished } from '#domain/attestation-lists.ts';
import { plainDestination } from '#outbox/destinations.ts';
import { hubspotDestination } from '#outbox/hubspot.ts';
import { openOutbox } from '#outbox/site-outbox.ts';
import { clearOldFiles, deleteCaches, files, installFiles, refill } from './cache.ts';
import { keepPage, respondTo } from './respond.ts';
import { refreshSeenPosts } from './seen.ts';

declare const self: ServiceWorkerGlobalScope;

// It takes over at once. Open tabs are not reloaded: the previous deploy's files stay for them.
self.addEventListener('install', (event) => {
  if (SITE.isOnlineOnly) return void self.skipWaiting();
  event.waitUntil(installFiles().then(() => self.skipWaiting()));
  event.waitUntil(refreshSeenPosts());
  // Leaves a dated copy of the keys, so that even a first check of an attestation works offline.
  if (files.has('/verify.html')) event.waitUntil(loadPublished(SITE.root));
});

self.addEventListener('activate', (event) => {
  // A worker that is being retired removes itself and the site's copy. Queued leads stay.
  event.waitUntil(
    SITE.isOnlineOnly
      ? deleteCaches(() => true).then(() => self.registration.unregister())
      : clearOldFiles().then(() => self.clients.claim()),
  );
});

let refilling: Promise<unknown> = Promise.resolve();

// Sent by a page that has loaded, perhaps in a new language, and found no newer deploy.
self.addEventListener('message', (event) => {
  if (SITE.isOnlineOnly) return;
  // A page that was forced to reload, or was loading as the install ended, has no worker yet.
  event.waitUntil(self.clients.claim());
  // What is kept may make more files wanted.
  const keeping = event.data.keep && keepPage(event.data.keep);
  refilling = Promise.allSettled([refilling, keeping]).then(refill);
  event.waitUntil(refilling);
});

self.addEventListener('fetch', (event) => {
  const response = !SITE.isOnlineOnly && respondTo(event.request);
  if (response) event.respondWith(response);
});

// A service worker cannot import on need, so it holds every destination.
const outbox = openOutbox(SITE, async () =>
  SITE.hubspot
    ? hubspotDestination(SITE.hubspot, SITE.url)
    : plainDestination(SITE.root, SITE.webhook),
);

async function sendLeads(): Promise<void> {
  await outbox.sendStored();
  const { entries: left } = await outbox.read();
  // Failing is how we ask the browser for another turn.
  if (left.some(({ status }) => status === 'waiting')) throw new Error('A lead is still waiting');
}

self.addEventListener('sync', (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag === outbox.syncTag) sync.waitUntil(sendLeads());
});
