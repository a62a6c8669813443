import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';
import { isLoopback, readServerSettings, type ServerSettings } from '#domain/settings.ts';
import { readBuildSettings, readEnvironment } from '#publisher/settings.ts';
import { accountPaths } from '#server/paths.ts';
import { createLink, linkLife, owner } from '#server/accounts/users.ts';
import { ownAddress } from '#server/node/server.ts';
import { withAccounts } from '#server/node/sign-ins.ts';

/** Where the owner can reach this server. A proxy on the same computer needs no setting, so may be there. */
function addressesOf(settings: ServerSettings, serverUrl: string, siteUrl: string): string[] {
  // A passkey needs a host name.
  const local = serverUrl.replace(/\/\/(127\.0\.0\.1|\[::1\])(?=:)/, '//localhost');
  if (isLoopback(new URL(siteUrl)) || settings.publishCommand) return [local];
  return settings.trustProxy ? [siteUrl] : [siteUrl, local];
}

export async function printLink(
  settings: ServerSettings,
  serverUrl: string,
  siteUrl: string,
): Promise<void> {
  const token = await withAccounts(settings.dataDir, (store) => createLink(store, owner));
  const links = addressesOf(settings, serverUrl, siteUrl).map(
    (url) => `  ${url}${accountPaths.link}#${token}`,
  );
  console.log(
    `To edit the site and read its leads, open this within ${linkLife.ownerMinutes} minutes. It works once.`,
  );
  console.log(links.join('\nor, if no proxy brings that address to this server:\n'));
}

function signIn(): Promise<void> {
  const environment = readEnvironment();
  const settings = readServerSettings(environment);
  const { base, siteUrl } = readBuildSettings(environment);
  // A link that is made in the wrong folder would open nothing.
  if (!existsSync(settings.dataDir)) {
    throw new OwnerError(
      `No server has run with ${settings.dataDir}. Start it, or check the current folder and DATA_DIR.`,
    );
  }
  return printLink(settings, ownAddress(settings, base), siteUrl);
}

export function define(command: Command): void {
  command.action(signIn);
}
