// Photos inside PDF, Office and ZIP files. A PDF's can be blanked where they lie, which moves no
// other byte. A document that would still give one's position or device away is refused.
import { basename } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import type { Fault } from '#domain/content/problem.ts';
import { cachedSync, codeVersion } from '#publisher/cache.ts';
import type { SourceFile } from '#publisher/snapshot.ts';
import { blankTiff, tiffStart } from './exif.ts';

function* offsetsOf(mark: string, bytes: Buffer): Generator<number> {
  for (let at = -1; (at = bytes.indexOf(mark, at + 1, 'latin1')) >= 0;) yield at;
}

/** In XMP, as an attribute or as an element. */
const revealingProperty =
  /\b(exif:GPS\w+|tiff:Make|tiff:Model)=("[^"]*"|'[^']*')|<(exif:GPS\w+|tiff:Make|tiff:Model)>[^<]*<\/\3>/g;

const exifBlock = new RegExp(`^(?:Exif\0\0|eXIf|EXIF....|)(?=${tiffStart.source})`, 's');
const longestExif = 0xffff;

/** Overwrites each EXIF block and XMP property that reveals something. Says whether one did. */
function blankWithin(bytes: Buffer): boolean {
  let isRevealing = false;
  for (const at of [
    0,
    ...['Exif', 'eXIf', 'EXIF'].flatMap((mark) => [...offsetsOf(mark, bytes)]),
  ]) {
    const header = exifBlock.exec(bytes.toString('latin1', at, at + 12))?.[0];
    if (header === undefined) continue;
    const tiff = bytes.subarray(at + header.length, at > 0 ? at + longestExif : undefined);
    if (!blankTiff(Buffer.from(tiff)).isRevealing) continue;
    isRevealing = true;
    // A JPEG states the block's length, and decoders pass over one that they do not know.
    if (at >= 4 && bytes.readUInt16BE(at - 4) === 0xffe1)
      bytes.subarray(at, at - 2 + bytes.readUInt16BE(at - 2)).fill(0);
  }
  for (const at of offsetsOf('<rdf:RDF', bytes)) {
    const xmp = bytes.toString('latin1', at, bytes.indexOf('</rdf:RDF>', at));
    const blanked = xmp.replace(revealingProperty, (property) => ' '.repeat(property.length));
    isRevealing ||= blanked !== xmp;
    bytes.write(blanked, at, 'latin1');
  }
  return isRevealing;
}

/** A signed PDF stays as it is, as any change would break its signature. */
export function blankPdf(pdf: Buffer): void {
  if (!pdf.includes('/ByteRange')) blankWithin(pdf);
}

/** A ZIP's compressed entries and a PDF's streams. Inflating stops by itself at the end of each. */
function* packedIn(bytes: Buffer): Generator<Buffer> {
  const entries = [...offsetsOf('PK\x03\x04', bytes.subarray(0, -30))].map(
    (at) => at + 30 + bytes.readUInt16LE(at + 26) + bytes.readUInt16LE(at + 28),
  );
  // After the line's end come the two bytes of zlib's header.
  const streams = [...offsetsOf('stream', bytes)].map((at) => at + (bytes[at + 6] === 13 ? 10 : 9));
  for (const start of [...entries, ...streams]) {
    try {
      yield inflateRawSync(bytes.subarray(start), { maxOutputLength: 200e6 });
    } catch {
      // It is not compressed, so it has been looked at as it lies.
    }
  }
}

/** Such as a photo in a Word file in a ZIP. */
const deepestPacking = 3;

/** Some phones put a short film after a photo. */
const hasFilmedPosition = (bytes: Buffer): boolean =>
  [...offsetsOf('©xyz', bytes)].some((at) =>
    /^[+-]\d\d/.test(bytes.toString('latin1', at + 8, at + 11)),
  );

function reveals(bytes: Buffer, depth = 0): boolean {
  if (blankWithin(bytes) || hasFilmedPosition(bytes)) return true;
  if (depth < deepestPacking)
    for (const part of packedIn(bytes)) if (reveals(part, depth + 1)) return true;
  return false;
}

const cause = 'holds a photo with its position or its camera’s name';

function examine(bytes: Buffer): Fault | null {
  if (bytes.toString('latin1', 0, 5) !== '%PDF-') {
    const cure = 'publish it as a PDF, or take the photo out and link to it by itself';
    return reveals(bytes) ? { cause, cure } : null;
  }
  if (bytes.includes('/Encrypt') && bytes.includes('/DCTDecode')) {
    const cure = 'publish a copy without its password or restrictions';
    return { cause: 'is protected, so its photos cannot be checked for their position', cure };
  }
  blankPdf(bytes);
  const cure = bytes.includes('/ByteRange')
    ? 'publish a copy that is not signed'
    : 'print it to a new PDF, and publish that';
  return reveals(bytes) ? { cause, cure } : null;
}

const documentName = /\.(pdf|zip|(doc|dot|ppt|pps|xls)[xm]?|od[tpsg]|pages|key|numbers|epub)$/i;

/** Why a file may not be published, if it is a document that may not. */
export function documentFault(file: SourceFile): Fault | undefined {
  if (!documentName.test(file.path)) return undefined;
  const examined = (): string => JSON.stringify(examine(Buffer.from(file.read())));
  const fault: Fault | null = JSON.parse(
    cachedSync([codeVersion, 'document', file.hash], examined),
  );
  return fault ? { ...fault, cause: `"${basename(file.path)}" ${fault.cause}` } : undefined;
}
