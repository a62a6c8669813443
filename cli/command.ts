import { OwnerError } from '#domain/owner-error.ts';

/** Ends a build with an owner's mistake alone, which Vite would bury in a stack trace. */
export function stopBuild(error: unknown): never {
  if (!(error instanceof OwnerError)) throw error;
  console.error(error.message);
  process.exit(1);
}
