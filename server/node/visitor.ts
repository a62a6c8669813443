// Whose request this is, when a proxy may stand between.
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';
import type { Visitor } from '#server/platform.ts';
import { networkOf } from '#server/throttle.ts';

function ranges(...subnets: [string, number][]): (address: string) => boolean {
  const family = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const [start, bits] of subnets) list.addSubnet(start, bits, family(start));
  return (address) => list.check(address, family(address));
}

const isThisComputer = ranges(['127.0.0.0', 8], ['::1', 128]);
const isNearby = ranges(['10.0.0.0', 8], ['172.16.0.0', 12], ['192.168.0.0', 16], ['fc00::', 7]);

/** The proxy adds the last entry. A visitor can forge the others. */
function forwardedFor({ headersDistinct }: IncomingMessage): string | undefined {
  const last = headersDistinct['x-forwarded-for']?.join().split(',').at(-1)?.trim() ?? '';
  const address = /^\[(.*)\]|^([\d.]+):\d+$/.exec(last)?.slice(1).join('') ?? last;
  return isIP(address) ? address : undefined;
}

export function visitorOf(request: IncomingMessage, siteUrl: string, trustProxy: boolean): Visitor {
  const { headers, socket, httpVersion } = request;
  const peer = socket.remoteAddress ?? '';
  const forwarded = forwardedFor(request);
  // A proxy that is set up with care passes on the public host name. One that is not asks for our
  // own port, and passes on whatever X-Forwarded-For a visitor made up.
  const hasPublicHost = !(headers.host ?? '').endsWith(`:${socket.localPort}`);
  const isTrusted = trustProxy || (isThisComputer(peer) && hasPublicHost);
  if (isTrusted && forwarded)
    return { network: networkOf(forwarded), ...(!hasPublicHost && { mayBeForged: true }) };

  const site = new URL(siteUrl);
  const isFromPublicPage =
    headers.host !== site.host && (headers.origin ?? headers.referer)?.startsWith(site.origin);
  // nginx speaks HTTP/1.0 unless told otherwise, and no browser does.
  const looksRelayed = hasPublicHost || isFromPublicPage || httpVersion === '1.0';
  const mayBeProxy = trustProxy || isThisComputer(peer) || isNearby(peer);
  if (!looksRelayed || !mayBeProxy) return { network: networkOf(peer) };

  const cure =
    forwarded && hasPublicHost
      ? 'Set TRUST_PROXY=true.'
      : 'Have it send the Host and X-Forwarded-For headers, as the recipes in deploy/ do.';
  return {
    proxyWarning: `The proxy in front of this server hides who is visiting, so all visitors share one limit on leads and on signing in. ${cure}`,
  };
}
