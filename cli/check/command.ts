import { Option, type Command } from 'commander';
import { readServerSettings, type Environment } from '#domain/settings.ts';
import { isError, listProblems, Problems, splitMessage } from '#publisher/content/problems.ts';
import { checkForLaunch } from '#publisher/launch/check.ts';
import { isRecordFrozen } from '#publisher/record.ts';
import { readBuildSettings, readEnvironment } from '#publisher/settings.ts';
import { readSnapshot } from '#publisher/snapshot.ts';
import { confirmTranslations } from './confirm.ts';
import { hosts, settingFaults, settingNotes, type Host } from './setting-faults.ts';
import { sendTestLead } from './test-lead.ts';

interface LaunchOptions {
  host?: Host;
  sendTestLead?: boolean;
}

export async function runLaunchCheck(
  options: LaunchOptions,
  environment: Environment,
  today: Date,
): Promise<{ passed: boolean; report: string }> {
  const settings = readBuildSettings(environment);
  const { siteUrl } = settings;
  const snapshot = readSnapshot(settings);
  const { problems: inContent, contents } = await checkForLaunch(snapshot, {
    today,
    siteUrl,
    isRecordFrozen: isRecordFrozen(settings),
  });
  const problems = new Problems();
  problems.addAll(inContent);

  const launch = { build: settings, server: readServerSettings(environment), host: options.host };
  const faults = settingFaults(launch);
  const remarks = settingNotes(launch);
  if (options.sendTestLead && contents) {
    const { accepted, message } = await sendTestLead(contents[0].firm, settings, today);
    (accepted ? remarks : faults).push(message);
  }
  for (const fault of faults) problems.warn({ file: '.env' }, ...splitMessage(fault));

  const all = problems.list();
  const errors = all.filter(isError);
  const warnings = all.filter(({ severity }) => severity === 'warning');
  const notes = all.filter(({ severity }) => severity === 'note');
  const count = errors.length + warnings.length;
  const parts = [
    count === 0 ? 'Ready to launch.' : `Not ready to launch. ${count} to mend.`,
    errors.length > 0 && listProblems('These stop the build:', errors),
    warnings.length > 0 && listProblems('Before you go live:', warnings),
    notes.length > 0 && listProblems('Worth knowing:', notes),
    ...remarks,
  ];
  return { passed: count === 0, report: parts.filter(Boolean).join('\n\n') };
}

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
