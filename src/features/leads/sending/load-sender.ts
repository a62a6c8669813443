import { loadCode } from '#features/offline/load-code.ts';

export async function loadSender(): Promise<typeof import('./sender.ts')> {
  const sender = await loadCode(import('./sender.ts'), 'outbox');
  sender.start();
  return sender;
}

/** Fetches the sending code ahead of need. If that fails, submitting tries again. */
export function prepareSender(): void {
  loadSender().catch(() => undefined);
}

const retryDelay = 5000;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Sends what is waiting, as soon as the sending code can be had. */
export function resumeSending(): void {
  clearTimeout(retry);
  loadSender().then(
    (sender) => sender.sendWaiting(),
    () => (retry = setTimeout(resumeSending, retryDelay)),
  );
}
