// A relay on loopback that behaves like a bad mobile link. The browser's own throttling would miss
// the service worker's requests.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export const roundTrip = 400;
export const kilobitsPerSecond = 400;

const packetSize = 1400;
const packetTime = (bytes: number): number => (bytes * 8) / kilobitsPerSecond;

export interface Link {
  /** The server's address through the link. */
  url: string;
  /** `stalled` accepts requests and never answers. */
  condition: 'slow' | 'fast' | 'stalled';
  close: () => void;
}

export async function openLink(serverUrl: string): Promise<Link> {
  const target = new URL(serverUrl);
  // Connections share the bandwidth, a packet each in turn.
  const waiting = new Map<Socket, Buffer>();
  let freeAt = 0;
  let isSending = false;
  let inFlight: Promise<unknown> = Promise.resolve();

  function sendNext(): void {
    const [socket, data] = waiting.entries().next().value ?? [];
    isSending = !!socket;
    if (!socket || !data) return;
    waiting.delete(socket);
    if (socket.destroyed) return sendNext();
    const packet = data.subarray(0, packetSize);
    if (data.length > packetSize) waiting.set(socket, data.subarray(packetSize));
    freeAt += packetTime(packet.length);
    const delay = freeAt - performance.now();
    // Chained, because timers of different lengths may fire out of order.
    inFlight = Promise.all([inFlight, sleep(delay + roundTrip / 2)]).then(() =>
      socket.write(packet),
    );
    setTimeout(sendNext, delay);
  }

  function toBrowser(socket: Socket, data: Buffer): void {
    if (link.condition === 'fast') return void socket.write(data);
    waiting.set(socket, Buffer.concat([waiting.get(socket) ?? Buffer.alloc(0), data]));
    if (isSending) return;
    freeAt = performance.now();
    sendNext();
  }

  const relay = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    browser.on('data', (data) => {
      if (link.condition === 'stalled') return;
      setTimeout(() => server.write(data), link.condition === 'slow' ? roundTrip / 2 : 0);
    });
    server.on('data', (data) => toBrowser(browser, data));
    browser.on('close', () => server.destroy()).on('error', () => undefined);
    server.on('close', () => browser.destroy()).on('error', () => undefined);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const { port } = relay.address() as AddressInfo;
  const link: Link = {
    url: `http://127.0.0.1:${port}`,
    condition: 'slow',
    close: () => relay.close(),
  };
  return link;
}
