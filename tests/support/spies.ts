// Stand-ins that last for one test. Unlike a mocked module, they need no process of their own.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** `owner` may be one of the project's modules, imported with `* as`. */
export function spyOn(owner, name: string) {
  const spy = vi.spyOn(owner, name);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

export function spyOnFs(name: keyof typeof fs) {
  // These hooks run last to first, so this one follows the spy's removal.
  onTestFinished(syncBuiltinESMExports);
  const spy = spyOn(fs, name);
  syncBuiltinESMExports();
  return spy;
}
