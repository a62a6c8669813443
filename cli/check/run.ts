import { readServerSettings, type Environment } from '#domain/settings.ts';
import { isError, listProblems, Problems, splitMessage } from '#publisher/content/problems.ts';
import { checkForLaunch } from '#publisher/launch/check.ts';
import { isRecordFrozen } from '#publisher/record.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { readSnapshot } from '#publisher/snapshot.ts';
import { settingFaults, settingNotes, type Host } from './setting-faults.ts';
import { sendTestLead } from './test-lead.ts';

export interface LaunchOptions {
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
