import { ensurePackages } from './packages.js';
import { npm } from './run.js';

if (!ensurePackages() || !npm(['run', '--silent', 'build'])) process.exit(1);

// Imported only now, as the packages may just have been installed.
const { register } = await import('tsx/esm/api');
register();
await import('#cli/main.ts');
