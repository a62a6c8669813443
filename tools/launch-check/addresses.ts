import { BlockList, isIP } from 'node:net';

const hostnameOf = (address: string): string =>
  URL.canParse(address) ? new URL(address).hostname || (address.split('@')[1] ?? '') : '';

export const isExample = (address: string): boolean =>
  /(^|\.)(example(\.com|\.org|\.net)?|invalid|test)\.?$/i.test(hostnameOf(address));

const localNetworks = new BlockList();
for (const network of [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '127.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
]) {
  const [start = '', bits] = network.split('/');
  localNetworks.addSubnet(start, Number(bits));
}

export function isLocal(address: string): boolean {
  const hostname = hostnameOf(address);
  if (isIP(hostname)) return localNetworks.check(hostname);
  return !hostname.includes('.') || /\.(localhost|local|internal)$/.test(hostname);
}
