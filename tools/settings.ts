import { OwnerError, type Environment } from '#server/parse-settings.ts';
import * as envFile from './scripts/env-file.js';

export { OwnerError, parseSettings, type Environment } from '#server/parse-settings.ts';

/** The reader also runs before any package is installed, so it cannot know our kind of error. */
export function readEnvironment(file?: string): Environment {
  try {
    return envFile.readEnvironment(file);
  } catch (error) {
    throw new OwnerError((error as Error).message);
  }
}
