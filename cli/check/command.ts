import type { Command } from 'commander';
import { readEnvironment } from '#publisher/settings.ts';
import { runLaunchCheck } from './run.ts';
import { hosts } from './setting-faults.ts';

export function define(command: Command): void {
  command
    .option('--host <name>', `Where you will publish: ${hosts.join(', ')}`)
    .option('--send-test-lead', 'Send one lead, marked TEST, to wherever your leads go')
    .action(async () => {
      const args = process.argv.slice(3);
      const { passed, report } = await runLaunchCheck(args, readEnvironment(), new Date());
      process.exitCode = passed ? 0 : 1;
      console.log(report);
    });
}
