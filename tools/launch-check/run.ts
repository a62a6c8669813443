import { parseArgs } from 'node:util';
import { readServerSettings } from '#server/node/settings.ts';
import { readBuildSettings } from '#tools/build/settings.ts';
import { loadContent } from '#tools/content/load.ts';
import { describeProblem } from '#tools/content/problems.ts';
import { OwnerError, type Environment } from '#tools/settings.ts';
import { contentFindings } from './findings.ts';
import { hosts, settingFaults, settingNotes, type Host } from './setting-faults.ts';
import { sendTestLead } from './test-lead.ts';

const help = `Lists what should not go live, with the file to edit. Fails if there is anything.

Usage: npm run launch-check -- [options]

  --host NAME        Where you will publish:
                     ${hosts.join(', ')}.
                     Only the first two have an inbox for leads.
  --send-test-lead   Send one lead, marked TEST, to wherever your leads go.
  --help             Show this text.`;

const options = {
  host: { type: 'string' },
  'send-test-lead': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function readOptions(args: string[]): { host?: Host; sendsLead?: boolean; wantsHelp?: boolean } {
  try {
    const { values } = parseArgs({ args, options });
    const host = hosts.find((name) => name === values.host?.toLowerCase());
    if (values.host !== undefined && !host) throw new Error(`Unknown host '${values.host}'`);
    return { host, sendsLead: values['send-test-lead'], wantsHelp: values.help };
  } catch (error) {
    throw new OwnerError(`${error instanceof Error ? error.message : String(error)}\n\n${help}`);
  }
}

export async function runLaunchCheck(
  args: string[],
  environment: Environment,
  today: Date,
): Promise<{ passed: boolean; report: string }> {
  const { host, sendsLead, wantsHelp } = readOptions(args);
  if (wantsHelp) return { passed: true, report: help };

  const settings = readBuildSettings(environment);
  const content = await loadContent(settings.contentDir);
  const launch = { build: settings, server: readServerSettings(environment), host };
  const findings = [
    ...settingFaults(launch).map((message) => ({ file: '.env', message })),
    ...contentFindings(content, today),
  ];
  const notes = settingNotes(launch);
  if (sendsLead) {
    const { accepted, message } = await sendTestLead(content.firm, settings, today);
    if (accepted) notes.push(message);
    else findings.push({ file: '.env', message });
  }

  const passed = findings.length === 0;
  const verdict = passed
    ? 'Ready to launch.'
    : `Not ready to launch. ${findings.length} to mend:\n  ${findings.map(describeProblem).join('\n  ')}`;
  return { passed, report: [verdict, ...notes].join('\n\n') };
}
