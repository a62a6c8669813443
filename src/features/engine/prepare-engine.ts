import { loadCode } from '#features/loading/load-code.ts';

/** Starts the worker while the code that will call it is on its way. A failure shows at that call. */
export function prepareEngine(): void {
  loadCode(import('./engine.ts')).then(
    ({ startEngine }) => startEngine(),
    () => undefined,
  );
}
