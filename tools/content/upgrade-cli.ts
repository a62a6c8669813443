import { readBuildSettings } from '#tools/build/settings.ts';
import { runCommand } from '#tools/command.ts';
import { upgradeContent } from './upgrade.ts';

await runCommand(() => upgradeContent(readBuildSettings().contentDir));
