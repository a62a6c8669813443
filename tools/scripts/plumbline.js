// The `plumbline` command in a checkout, which may first need its packages and a compile.
import { ensureCompiled } from './compile.js';
import { ensurePackages } from './packages.js';

if (!ensurePackages() || !ensureCompiled()) process.exit(1);

await import('../../lib/cli.js');
