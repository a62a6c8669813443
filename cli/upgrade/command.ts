import type { Command } from 'commander';
import { readBuildSettings } from '#publisher/settings.ts';
import { upgradeContent } from './upgrade.ts';

export function define(command: Command): void {
  command.action(async () => console.log(await upgradeContent(readBuildSettings().contentDir)));
}
