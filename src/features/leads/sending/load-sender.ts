import { loadCode } from '#features/loading/load-code.ts';

let sender: typeof import('./sender.ts') | undefined;

export async function loadSender(): Promise<typeof import('./sender.ts')> {
  // Kept, as `import()` takes a task even for a loaded module, which delays a report by a frame.
  sender ??= await loadCode(import('./sender.ts'), 'outbox', 'fieldProblems');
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
    ({ sendWaiting }) => sendWaiting(),
    () => (retry = setTimeout(resumeSending, retryDelay)),
  );
}
