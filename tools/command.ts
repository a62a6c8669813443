import { OwnerError } from './settings.ts';

/** Prints what a command has to say. An owner's mistake is told without a stack trace. */
export async function runCommand(command: () => Promise<string>): Promise<void> {
  try {
    console.log(await command());
  } catch (error) {
    console.error(error instanceof OwnerError ? error.message : error);
    process.exitCode = 1;
  }
}
