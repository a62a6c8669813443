import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { OwnerError } from '#domain/owner-error.ts';
import { readServerSettings, type Environment } from '#domain/settings.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { loadContent, type Content } from '#publisher/content/load.ts';
import { listProblems } from '#publisher/content/problems.ts';
import { contentFindings } from './findings.ts';
import { hosts, settingFaults, settingNotes, type Host } from './setting-faults.ts';
import { sendTestLead } from './test-lead.ts';
import { missingTranslations, unreviewed } from './translations.ts';
import { tryBuild } from './trial-build.ts';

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
    throw new OwnerError(`${(error as Error).message}\n\n${help}`);
  }
}

export async function runLaunchCheck(
  args: string[],
  environment: Environment,
  today: Date,
  build: (environment: Environment) => void = tryBuild,
): Promise<{ passed: boolean; report: string }> {
  const { host, sendsLead, wantsHelp } = readOptions(args);
  if (wantsHelp) return { passed: true, report: help };

  const settings = readBuildSettings(environment);
  const content = await loadContent(settings.contentDir);
  const translated: Content[] = [];
  for (const language of content.firm.languages.slice(1))
    translated.push(await loadContent(settings.contentDir, language));
  const launch = { build: settings, server: readServerSettings(environment), host };
  const findings = [
    ...settingFaults(launch).map((message) => ({ file: '.env', message })),
    ...contentFindings(content, today),
    ...translated.flatMap(({ warnings, dir, language }) =>
      warnings.filter(({ file }) => file.startsWith(join(dir, language, '/'))),
    ),
    ...[content, ...translated].flatMap(unreviewed),
  ];
  const notes = settingNotes(launch);
  const missing = translated.flatMap(missingTranslations);
  if (missing.length > 0)
    notes.push(listProblems('The first language stands in for these:', missing));
  if (sendsLead) {
    const { accepted, message } = await sendTestLead(content.firm, settings, today);
    if (accepted) notes.push(message);
    else findings.push({ file: '.env', message });
  }

  const passed = findings.length === 0;
  if (passed) build(environment);
  const verdict = passed
    ? 'Ready to launch.'
    : listProblems(`Not ready to launch. ${findings.length} to mend:`, findings);
  return { passed, report: [verdict, ...notes].join('\n\n') };
}
