// One JPEG from strips that were encoded apart, so that unchanged ones need no encoding again.
// The format provides for this: a decoder starts afresh at each restart marker.
import { openImage } from '../pictures/inspect.ts';

export const stripHeight = 128;

/** The side of the squares that a JPEG is made of. */
const blockSize = 16;

/** Without optimising, all strips have the same tables. */
const encoding = { quality: 88, optimiseCoding: false, chromaSubsampling: '4:2:0' };

const marker = (code: number): Buffer => Buffer.of(0xff, code);
const [frame, restart, end, scan, interval] = [0xc0, 0xd0, 0xd9, 0xda, 0xdd];

/** One small JPEG after another, from rows of red, green and blue. */
export async function encodeStrips(pixels: Buffer, width: number): Promise<Buffer> {
  const size = width * stripHeight * 3;
  const strips = Array.from({ length: Math.ceil(pixels.length / size) }, async (_, index) => {
    const rows = pixels.subarray(index * size, (index + 1) * size);
    const image = await openImage(rows, {
      raw: { width, height: rows.length / width / 3, channels: 3 },
    });
    return image.jpeg(encoding).toBuffer();
  });
  return Buffer.concat(await Promise.all(strips));
}

/** Only strips with the same tables can be joined. */
export const tablesOf = (strips: Buffer): Buffer =>
  strips.subarray(0, strips.indexOf(marker(scan)));

export function joinStrips(parts: Buffer[], size: { width: number; height: number }): Buffer {
  const strips = Buffer.concat(parts);
  const tablesEnd = tablesOf(strips).length;
  const dataStart = tablesEnd + 2 + strips.readUInt16BE(tablesEnd + 2);
  strips.writeUInt16BE(size.height, strips.indexOf(marker(frame)) + 5);
  const blocks = Math.ceil(size.width / blockSize) * (stripHeight / blockSize);
  const pieces: Buffer[] = [
    strips.subarray(0, tablesEnd),
    Buffer.of(0xff, interval, 0, 4, blocks >> 8, blocks & 0xff),
    strips.subarray(tablesEnd, dataStart),
  ];
  for (let start = 0, count = 0; start < strips.length; count++) {
    const dataEnd = strips.indexOf(marker(end), start + dataStart);
    pieces.push(strips.subarray(start + dataStart, dataEnd));
    start = dataEnd + 2;
    pieces.push(marker(start < strips.length ? restart + (count % 8) : end));
  }
  return Buffer.concat(pieces);
}
