import { OwnerError } from '#tools/settings.ts';

/** Prints what a command has to say. An owner's mistake is told without a stack trace. */
export async function runCommand(command: () => Promise<string | void>): Promise<void> {
  try {
    const output = await command();
    if (output) console.log(output);
  } catch (error) {
    console.error(error instanceof OwnerError ? error.message : error);
    process.exitCode = 1;
  }
}

/** Ends a build with an owner's mistake alone, which Vite would bury in a stack trace. */
export function stopBuild(error: unknown): never {
  if (!(error instanceof OwnerError)) throw error;
  console.error(error.message);
  process.exit(1);
}
