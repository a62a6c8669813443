import type { Command } from 'commander';
import { readBuildSettings } from '#publisher/settings.ts';
import { attest } from './run.ts';

export function define(command: Command): void {
  // npm runs a script in the project's root, wherever it was typed.
  const from = process.env.INIT_CWD ?? '.';
  command
    .argument('[words...]', 'key, issue DETAILS.yaml, or withdraw [RECORD.jws]')
    .option('--key <key>')
    .option('--out <path>')
    .action(async () =>
      console.log(await attest(process.argv.slice(3), readBuildSettings(), from)),
    );
}
