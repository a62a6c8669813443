import { BlockList, isIP } from 'node:net';

/** A mailto: address has its host after the @. */
const hostnameOf = (address: string): string =>
  URL.canParse(address) ? new URL(address).hostname || (address.split('@')[1] ?? '') : '';

export const isExample = (address: string): boolean =>
  /(^|\.)(example(\.com|\.org|\.net)?|invalid|test)\.?$/i.test(hostnameOf(address));

const localNetworks = new BlockList();
localNetworks.addSubnet('0.0.0.0', 8);
localNetworks.addSubnet('10.0.0.0', 8);
localNetworks.addSubnet('127.0.0.0', 8);
localNetworks.addSubnet('172.16.0.0', 12);
localNetworks.addSubnet('192.168.0.0', 16);

export function isLocal(address: string): boolean {
  const hostname = hostnameOf(address);
  if (isIP(hostname)) return localNetworks.check(hostname);
  return !hostname.includes('.') || /\.(localhost|local|internal)$/.test(hostname);
}
