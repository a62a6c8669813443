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

/** An address to listen on, as a browser on this computer would write it. */
function browsableHost(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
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
    url: `http://${browsableHost(settings.host)}:${port}${site.base.slice(0, -1)}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await site.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
