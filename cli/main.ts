#!/usr/bin/env node
import { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';

interface Entry {
  summary: string;
  /** The npm script that runs it in a checkout. */
  script?: string;
  /** The module gives the command its options and its action. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

const commands: Record<string, Entry> = {
  serve: {
    summary: 'Publish and serve the site, and keep its leads (the default)',
    script: 'start',
    load: () => import('./serve.ts'),
  },
  'sign-in': {
    summary: 'Print a link that signs the owner in once',
    script: 'sign-in',
    load: () => import('./sign-in.ts'),
  },
  init: {
    summary: 'Make content/, .env and .gitignore in this folder',
    load: () => import('./init.ts'),
  },
  build: {
    summary: 'Write the site to dist/, for any host',
    script: 'build',
    load: () => import('./build.ts'),
  },
  check: {
    summary: 'List what should not go live, with the file to edit',
    script: 'launch-check',
    load: () => import('./check/command.ts'),
  },
  upgrade: {
    summary: 'Bring an older content folder to today’s format',
    script: 'content:upgrade',
    load: () => import('./upgrade/command.ts'),
  },
  deploy: {
    summary: 'Publish the site and its inbox on Cloudflare',
    script: 'deploy:cloudflare',
    load: () => import('./deploy/command.ts'),
  },
  leads: {
    summary: 'Export, back up or erase leads',
    script: 'leads',
    load: () => import('./leads.ts'),
  },
  backup: {
    summary: 'Write the content, history, drafts and leads to one file',
    script: 'backup',
    load: () => import('./backup.ts'),
  },
  restore: {
    summary: 'Put a backup in place, and keep what it replaces',
    script: 'restore',
    load: () => import('./restore.ts'),
  },
  attest: {
    summary: 'Issue and withdraw signed attestations',
    script: 'attest',
    load: () => import('./attest/command.ts'),
  },
};

async function main(args: string[]): Promise<void> {
  const program = new Command('plumbline')
    .description('The website of an independent AI audit firm.')
    .showHelpAfterError('Add --help to see what you can type.')
    .addHelpText('after', '\nSettings come from .env in this folder: see `plumbline help serve`.');
  const wanted = args.find((word) => word !== 'help');

  for (const [name, { summary, script, load }] of Object.entries(commands)) {
    const command = program.command(name).description(summary);
    if (name !== wanted) continue;
    (await load()).define(command);
    if (script) command.addHelpText('afterAll', `\nIn a checkout: npm run ${script} -- …`);
  }
  // Help on a mistyped command would not name the mistake.
  const isMistyped = wanted && !wanted.startsWith('-') && !(wanted in commands);
  await program.parseAsync(isMistyped ? [wanted] : args, { from: 'user' });
}

const args = process.argv.slice(2);
// Not awaited: in the bundle, a command's module may import from this one, and would wait for ever.
main(args.length > 0 ? args : ['serve']).catch((error: unknown) => {
  // An owner's mistake is told without a stack trace.
  console.error(error instanceof OwnerError ? error.message : error);
  process.exitCode = 1;
});
