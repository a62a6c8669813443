import { paths } from '#domain/paths.ts';
import { messages, site } from '#ui/document-data.ts';
import { fill } from '#messages/fill.ts';
import { showToast } from '#ui/toasts.ts';

const firstRetry = 5000;
const longestRetry = 300_000;

/** Once the site is installed, any other service worker that takes over brings a newer deploy. */
let installed: ServiceWorker | null = null;

const landingPath = new URL(performance.getEntriesByType('navigation')[0]?.name ?? location.href)
  .pathname;

let retry: ReturnType<typeof setTimeout> | undefined;

/** Installs or updates. A broken install keeps what it fetched, so each retry gets further. */
async function install(retryDelay: number = firstRetry): Promise<void> {
  clearTimeout(retry);
  const retryLater = (): void => {
    clearTimeout(retry);
    retry = setTimeout(() => void install(Math.min(retryDelay * 2, longestRetry)), retryDelay);
  };
  try {
    const registration = await navigator.serviceWorker.register(site.root + paths.serviceWorker);
    // A page may have no controller, though the site is installed.
    if (registration.active?.state === 'activated') installed ??= registration.active;
    if (!registration.installing) await registration.update();
    const worker = registration.installing;
    // With no newer deploy, the worker fetches whatever its cache has lost.
    if (!worker && !registration.waiting) registration.active?.postMessage('refill');
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'redundant' && registration.active?.state !== 'activating') retryLater();
    });
  } catch (error) {
    // A network fault is a TypeError. Anything else is a browser that refuses service workers.
    if (error instanceof TypeError) retryLater();
  }
}

/** The worker has kept a tab at `referrer`, for lack of a page in the language at `unavailable`. */
function sayUnavailable({ data }: MessageEvent<{ referrer: string; unavailable: string }>): void {
  if (document.hidden || data.referrer !== location.href.split('#')[0]) return;
  const language = site.languages?.find(({ base }) => base === data.unavailable)?.name;
  const { inLanguage, title } = messages.shell.unavailable;
  const text = language ? fill(inLanguage, { language }) : title;
  showToast({ topic: 'unavailable', tone: 'info', text });
}

/**
 * `onCached` is called once this page is served by the service worker, and `onUpdate` once a newer
 * deploy has been fetched.
 */
export function keepSiteOffline(onCached: () => Promise<void>, onUpdate: () => void): void {
  if (import.meta.env.DEV || site.isOnlineOnly) return;
  function onFirstInstall(): void {
    // The page that the visitor came in by arrived before there was a worker to keep it.
    navigator.serviceWorker.controller?.postMessage({ keep: landingPath });
    void onCached();
  }
  try {
    installed = navigator.serviceWorker.controller;
    navigator.serviceWorker.addEventListener('message', sayUnavailable);
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      const { controller } = navigator.serviceWorker;
      if (installed && installed !== controller) onUpdate();
      else onFirstInstall();
      installed = controller;
    });
  } catch {
    // Service workers are missing or blocked; the site works online all the same.
    return;
  }
  // Not both at once: Chromium postpones a new worker's takeover if a request is made just then.
  void Promise.resolve(installed && onCached()).then(() => install());
  addEventListener('online', () => void install());
  // An installed app may stay open for weeks, and is told of no deploy unless it asks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void install();
  });
}
