export { OwnerError, parseSettings, type Environment } from '#server/parse-settings.ts';
export { readEnvironment } from './scripts/env-file.js';
