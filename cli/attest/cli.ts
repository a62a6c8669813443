import { readBuildSettings } from '#publisher/site/settings.ts';
import { runCommand } from '../command.ts';
import { attest } from './run.ts';

// npm runs a script in the project's root, wherever it was typed.
const from = process.env.INIT_CWD ?? '.';

await runCommand(() => attest(process.argv.slice(2), readBuildSettings(), from));
