import type { EngineInputs } from '#domain/engine-inputs.ts';
import { site } from '#domain/site.ts';

/** Empty until `loadInputs` has settled. */
export const inputs = {} as EngineInputs;

export async function loadInputs(): Promise<void> {
  if (inputs.firm) return;
  // The cause would mean nothing to a visitor, and an empty message asks them to try again.
  const read = fetch(site.engineInputs).then((response) => response.json());
  Object.assign(inputs, await read.catch(() => Promise.reject(new Error())));
}
