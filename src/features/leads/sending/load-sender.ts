import { loadCode } from '#features/offline/load-code.ts';

export const loadSender = (): Promise<typeof import('./sender.ts')> =>
  loadCode(import('./sender.ts'), 'outbox');

/** Fetches the sending code ahead of need. If that fails, submitting tries again. */
export function prepareSender(): void {
  loadSender().catch(() => undefined);
}
