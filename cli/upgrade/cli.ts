import { readBuildSettings } from '#publisher/site/settings.ts';
import { runCommand } from '../command.ts';
import { upgradeContent } from './upgrade.ts';

await runCommand(() => upgradeContent(readBuildSettings().contentDir));
