import { Option, type Command } from 'commander';
import { readBuildSettings, readEnvironment } from '#publisher/settings.ts';
import { confirmTranslations } from './confirm.ts';
import { runLaunchCheck, type LaunchOptions } from './run.ts';
import { hosts } from './setting-faults.ts';

export function define(command: Command): void {
  const host = new Option('--host <name>', 'Where you will publish. The first two have an inbox.');
  const { parseArg } = host.choices(hosts);
  const confirm = new Option('--confirm <file...>', 'Say that a stale translation is right again');
  command
    .addOption(host.argParser((name) => parseArg?.(name.toLowerCase(), '')))
    .option('--send-test-lead', 'Send one lead, marked TEST, to wherever your leads go')
    .addOption(confirm.conflicts(['host', 'sendTestLead']))
    .action(async (options: LaunchOptions & { confirm?: string[] }) => {
      if (options.confirm)
        return console.log(await confirmTranslations(options.confirm, readBuildSettings()));
      const { passed, report } = await runLaunchCheck(options, readEnvironment(), new Date());
      process.exitCode = passed ? 0 : 1;
      console.log(report);
    });
}
