import type { EngineInputs } from '#domain/engine-inputs.ts';

const loaded: Record<string, EngineInputs> = {};

/** The cause of a failure would mean nothing to a visitor, and an empty message asks them to try again. */
export const loadInputs = async (url: string): Promise<EngineInputs> =>
  (loaded[url] ??= await fetch(url)
    .then((response) => response.json())
    .catch(() => Promise.reject(new Error())));
