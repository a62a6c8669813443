// HEIC, AVIF, JPEG XL and phones' videos are nested boxes that point at each other by offset. So
// what is private is overwritten where it lies.
import { harmlessExif, orientationOnly } from './exif.ts';

interface Box {
  type: string;
  whole: Buffer;
  body: Buffer;
}

function* boxesIn(bytes: Buffer): Generator<Box> {
  for (let at = 0; at + 16 <= bytes.length;) {
    const stated = bytes.readUInt32BE(at);
    const header = stated === 1 ? 16 : 8;
    const size = stated === 1 ? Number(bytes.readBigUInt64BE(at + 8)) : stated || bytes.length;
    const whole = bytes.subarray(at, at + Math.max(size, header));
    yield { type: whole.toString('latin1', 4, 8), whole, body: whole.subarray(header) };
    at += whole.length;
  }
}

/** Reads one number after another, and zeroes once the bytes have run out. */
function numbersIn(bytes: Buffer): (size: number) => number {
  let at = 0;
  return (size) => bytes.subarray(at, (at += size)).reduce((sum, byte) => sum * 256 + byte, 0);
}

/** The pieces of each item, by its id. */
function itemPieces(locations: Buffer, file: Buffer, inlineData: Buffer): Map<number, Buffer[]> {
  const next = numbersIn(locations);
  const version = next(4) >> 24;
  const [sizes, moreSizes] = [next(1), next(1)];
  const idSize = version < 2 ? 2 : 4;
  const items = new Map<number, Buffer[]>();
  for (let left = Math.min(next(idSize), locations.length); left > 0; left--) {
    const id = next(idSize);
    const source = version > 0 && next(2) === 1 ? inlineData : file;
    next(2);
    const base = next(moreSizes >> 4);
    const pieces = Array.from({ length: next(2) }, () => {
      next(version > 0 ? moreSizes & 15 : 0);
      const start = base + next(sizes >> 4);
      return source.subarray(start, start + next(sizes & 15));
    });
    items.set(id, pieces);
  }
  return items;
}

/** A picture's EXIF and XMP are items beside its pixels. Its orientation is not in them. */
function blankItems(meta: Buffer, file: Buffer): void {
  const boxes = [...boxesIn(meta.subarray(4))];
  const bodyOf = (name: string): Buffer =>
    boxes.find(({ type }) => type === name)?.body ?? Buffer.of();
  const pieces = itemPieces(bodyOf('iloc'), file, bodyOf('idat'));
  const list = bodyOf('iinf');
  for (const { body } of boxesIn(list.subarray(list[0] === 0 ? 6 : 8))) {
    const idSize = body[0] === 2 ? 2 : 4;
    const item = pieces.get(numbersIn(body.subarray(4))(idSize)) ?? [];
    const type = body.toString('latin1', 6 + idSize, 10 + idSize);
    const whole = Buffer.concat(item);
    if (!/^(Exif|mime|uri )$/.test(type) || (type === 'Exif' && harmlessExif(whole) === whole))
      continue;
    for (const piece of item) piece.fill(type === 'Exif' ? 0 : ' ');
    // Decoders refuse an item with no header.
    if (type === 'Exif') orientationOnly(1).copy(item[0]?.subarray(4) ?? Buffer.of());
    else item[0]?.write('<x:xmpmeta xmlns:x="adobe:ns:meta/"/>');
  }
}

/** JPEG XL's metadata, and the film and notes that Samsung adds to a photo. */
const privateBox = /^(Exif|xml |brob|jumb|mpvd|sefd)$/;
const privateTag = /©(xyz|mak|mod)|loci|smta|xmpmeta|c2pa|\.(location|make|model)/;

export function blankBoxes(bytes: Buffer, file: Buffer = bytes): void {
  for (const { type, whole, body } of boxesIn(bytes)) {
    const isTagList = /^(udta|meta|uuid)$/.test(type);
    if (type === 'meta' && body.includes('iloc')) blankItems(body, file);
    else if (type === (bytes === file ? 'moov' : 'trak')) blankBoxes(body, file);
    else if (privateBox.test(type) || (isTagList && privateTag.test(body.toString('latin1')))) {
      whole.write('free', 4);
      body.fill(0);
    }
  }
}
