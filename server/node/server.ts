import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { OwnerError } from '#domain/owner-error.ts';
import { readServerSettings, type ServerSettings } from '#domain/settings.ts';
import { createSite, type SiteOptions } from './site.ts';

export interface RunningServer {
  /** The site's address with any sub-path, without a trailing slash. */
  url: string;
  close: () => Promise<void>;
}

function explain(error: NodeJS.ErrnoException, { port, host }: ServerSettings): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new OwnerError(
        `Port ${port} is in use. Stop the program that has it, or set PORT to another number.`,
      );
    case 'EACCES':
      return new OwnerError(`This user may not open port ${port}. Set PORT to 1024 or above.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new OwnerError(`${host} is not an address of this computer. Set HOST to one that is.`);
    default:
      return error;
  }
}

/** As a browser on this computer would write it, with any sub-path and no trailing slash. */
export function ownAddress({ host, port }: ServerSettings, base: string): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}${base.slice(0, -1)}`;
}

export async function startServer(options: SiteOptions): Promise<RunningServer> {
  const settings = { ...readServerSettings({}), ...options };
  const site = await createSite(settings);
  const server = createServer(site.handle).listen(settings.port, settings.host);
  await once(server, 'listening').catch(async (error: NodeJS.ErrnoException) => {
    await site.close();
    throw explain(error, settings);
  });

  if (site.warning) console.warn(site.warning);
  const { port } = server.address() as AddressInfo;
  return {
    url: ownAddress({ ...settings, port }, site.base),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await site.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
