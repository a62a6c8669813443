// Takes out of a picture's file what tells of its place, device and maker. The pixels are not
// encoded again, and colours and orientation stay.
import { crc32 } from 'node:zlib';
import { blankBoxes } from './boxes.ts';
import { blankPdf } from './documents.ts';
import { blankTiff, harmlessExif, tiffStart } from './exif.ts';

/** Gives the parts to keep. What follows a picture's end is left out: phones put films there. */
type Filter = (bytes: Buffer) => Iterable<Buffer>;

/** Colour profiles and hints, and a header without a thumbnail. */
const neededSegment = /^(\xe0\0.JFIF\0.{7}\0\0|\xe2..ICC_PROFILE|\xee..Adobe)/s;

const jpeg: Filter = function* (bytes) {
  const text = bytes.toString('latin1');
  // An application's data, a comment, the end, or a table that may hold any byte.
  const marker = /\xff[\xc0-\xcf\xd9-\xfe]/g;
  let at = 0;
  for (let found; (found = marker.exec(text));) {
    const { index } = found;
    const kind = bytes[index + 1] ?? 0;
    if (kind === 0xd9 || index + 4 > bytes.length) return yield bytes.subarray(at, index + 2);
    yield bytes.subarray(at, index);
    at = marker.lastIndex = index + 2 + bytes.readUInt16BE(index + 2);
    const segment = bytes.subarray(index, at);
    const exif = text.startsWith('Exif\0', index + 4) && harmlessExif(segment.subarray(4));
    if (kind < 0xe0 || neededSegment.test(text.slice(index + 1, index + 20))) yield segment;
    else if (exif) yield* [Buffer.of(0xff, kind), number(exif.length + 2).subarray(2), exif];
  }
  yield bytes.subarray(at);
};

function number(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** Pixels, transparency, colour, resolution and animation. */
const neededChunk =
  /^([A-Z]...|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|mDCV|cLLI|sBIT|bKGD|pHYs|tIME|acTL|fcTL|fdAT)$/;

const png: Filter = function* (bytes) {
  yield bytes.subarray(0, 8);
  for (let at = 8, type = ''; type !== 'IEND' && at + 8 <= bytes.length;) {
    const chunk = bytes.subarray(at, (at += 12 + bytes.readUInt32BE(at)));
    type = chunk.toString('latin1', 4, 8);
    if (neededChunk.test(type)) yield chunk;
    const exif = type === 'eXIf' && harmlessExif(chunk.subarray(8, -4));
    if (exif)
      yield* [number(exif.length), Buffer.from(type), exif, number(crc32(exif, crc32(type)))];
  }
};

const webpFlags = { exif: 8, xmp: 4 };

const webp: Filter = (bytes) => {
  const chunks: Buffer[] = [];
  const chunkOf = (type: string, data: Buffer): Buffer =>
    Buffer.concat([
      Buffer.from(type),
      number(data.length).reverse(),
      data,
      Buffer.alloc(data.length % 2),
    ]);
  let flags = 0;
  for (let at = 12; at + 8 <= bytes.length;) {
    const [type, size] = [bytes.toString('latin1', at, at + 4), bytes.readUInt32LE(at + 4)];
    const data = bytes.subarray(at + 8, at + 8 + size);
    const exif = type === 'EXIF' && harmlessExif(data);
    if (exif) flags = webpFlags.exif;
    if (exif || /^(VP8.|ALPH|ANIM|ANMF|ICCP)$/.test(type)) chunks.push(chunkOf(type, exif || data));
    at += 8 + size + (size % 2);
  }
  const [header] = chunks;
  if (header?.toString('latin1', 0, 4) === 'VP8X' && header[8])
    header[8] = (header[8] & ~(webpFlags.exif | webpFlags.xmp)) | flags;
  return [chunkOf('RIFF', Buffer.concat([Buffer.from('WEBP'), ...chunks]))];
};

/** A frame, its timing, the loop count or a colour profile. */
const neededBlock = /^(,|!\xf9|!\xff.(NETSCAPE|ANIMEXTS|ICCRGBG1))/s;

const gif: Filter = function* (bytes) {
  const paletteSize = (flags: number = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteSize(bytes[10]);
  yield bytes.subarray(0, at);
  for (let head; /^[,!]/.test((head = bytes.toString('latin1', at, at + 11)));) {
    const start = at;
    at += head.startsWith(',') ? 11 + paletteSize(bytes[at + 9]) : 2;
    while (bytes[at]) at += (bytes[at] ?? 0) + 1;
    at++;
    if (neededBlock.test(head)) yield bytes.subarray(start, at);
  }
  yield Buffer.from(';');
};

const encodingOf = (bytes: Buffer): BufferEncoding => (bytes[0] === 0xff ? 'utf16le' : 'latin1');

export function isSvg(bytes: Buffer): boolean {
  const start = (length: number): string => bytes.toString(encodingOf(bytes), 0, length);
  if (!/^(\xef\xbb\xbf)?\s*</.test(start(200))) return false;
  const [firstTag = ''] = /<[\w:]+/.exec(start(100_000).replace(/<!--[^]*?-->/g, '')) ?? [];
  return /^<(\w+:)?svg$/.test(firstTag);
}

/** Editors record their user, the file's folder, and a copy of the original with its photos. */
const editorsNotes = [
  /<((?:\w+:)?(?:metadata|xmpmeta|RDF|pgf|aipgf))\b(?:[^>]*\/>|[^]*?<\/\1\s*>)/g,
  /\s(?:sodipodi:(?:docname|docbase|absref)|inkscape:export-filename)=(?:"[^"]*"|'[^']*')/g,
  /\scontent="&lt;mxfile[^"]*"/g,
];

const svg: Filter = (bytes) => {
  const encoding = encodingOf(bytes);
  const text = editorsNotes
    .reduce((rest, note) => rest.replace(note, ''), bytes.toString(encoding))
    .replace(/<(style|script)\b[^]*?<\/\1>|<!--[^]*?-->/g, (found, code) =>
      code || /licen[cs]e|copyright/i.test(found) ? found : '',
    )
    .replace(/(?<=;base64,)[^"')<]+/g, (typed) => {
      const embedded = Buffer.from(typed.replace(/&#\w+;|%0[AD]/gi, ''), 'base64');
      const clean = withoutMetadata(embedded);
      return clean.equals(embedded) ? typed : clean.toString('base64');
    });
  return [Buffer.from(text, encoding)];
};

const inPlace =
  (blank: (copy: Buffer) => unknown): Filter =>
  (bytes) => {
    const copy = Buffer.from(bytes);
    blank(copy);
    return [copy];
  };

const filters: [signature: RegExp, Filter][] = [
  [/^\xff\xd8\xff/, jpeg],
  [/^\x89PNG/, png],
  [/^RIFF.{4}WEBP/s, webp],
  [/^%PDF-/, inPlace(blankPdf)],
  [/^GIF8[79]a/, gif],
  [/^.{4}(ftyp|JXL )/s, inPlace(blankBoxes)],
  [new RegExp(`^(${tiffStart.source})`), inPlace(blankTiff)],
];

/** Goes by the bytes, whatever the file is called. Any other kind of file comes back as it is. */
export function withoutMetadata(bytes: Buffer): Buffer {
  const start = bytes.toString('latin1', 0, 12);
  const filter = isSvg(bytes) ? svg : filters.find(([signature]) => signature.test(start))?.[1];
  return filter ? Buffer.concat([...filter(bytes)]) : bytes;
}
