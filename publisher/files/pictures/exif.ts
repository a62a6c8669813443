// EXIF data, which has the structure of a TIFF file: directories of numbered tags.

const tags = { make: 271, model: 272, orientation: 274, position: 34853, iptc: 33723 };
const privateTags = [tags.position, tags.iptc];
/** They point to further directories. */
const directoryTags = [330, 34665, 40965, tags.position];
/** A colour profile, and the tables of a JPEG inside a TIFF. */
const neededBlobs = [34675, 347];
/** In bytes, by the type's number. */
const typeSizes = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4];
const textType = 2;

export const tiffStart = /II\*\0|MM\0\*/;

interface Found {
  orientation?: number;
  /** Whether it had a position or a device's name. */
  isRevealing: boolean;
}

/** Unlists a TIFF's texts, makers' notes and position, and zeroes them. */
export function blankTiff(tiff: Buffer): Found {
  const isLittleEndian = tiff[0] === 0x49;
  const read = (bytes: Buffer, at: number, size: number): number => {
    if (at + size > bytes.length) return 0;
    return isLittleEndian ? bytes.readUIntLE(at, size) : bytes.readUIntBE(at, size);
  };
  const found: Found = { isRevealing: false };
  // Each directory by its offset, with whether it holds a position. The loop adds to them.
  const directories = new Map([[read(tiff, 4, 4), false]]);
  for (const [start, isPosition] of directories) {
    if (start === 0) continue;
    const end = start + 2 + 12 * read(tiff, start, 2);
    const kept: Buffer[] = [];
    for (let entry = start + 2; entry < Math.min(end, tiff.length); entry += 12) {
      const [tag, type] = [read(tiff, entry, 2), read(tiff, entry + 2, 2)];
      const size = (typeSizes[type] ?? 0) * read(tiff, entry + 4, 4);
      const at = size > 4 ? read(tiff, entry + 8, 4) : entry + 8;
      const value = tiff.subarray(at, at + size);
      if (tag === tags.orientation) found.orientation ??= read(value, 0, 2);
      found.isRevealing ||= isPosition || tag === tags.make || tag === tags.model;
      if (directoryTags.includes(tag)) directories.set(read(value, 0, 4), tag === tags.position);
      const isBlob = typeSizes[type] === 1 && size > 4 && !neededBlobs.includes(tag);
      if (isPosition || isBlob || type === textType || privateTags.includes(tag)) value.fill(0);
      else kept.push(tiff.subarray(entry, entry + 12));
    }
    directories.set(read(tiff, end, 4), isPosition);
    const count = Buffer.of(kept.length >> 8, kept.length & 0xff);
    const next = tiff.subarray(end, end + 4);
    const shorter = Buffer.concat([isLittleEndian ? count.reverse() : count, ...kept, next]);
    shorter.copy(tiff.subarray(start, end + 4).fill(0));
  }
  return found;
}

/** EXIF data of one tag. */
export function orientationOnly(orientation: number): Buffer {
  const tiff = Buffer.from('4d4d002a00000008000101120003000000010000000000000000', 'hex');
  tiff.writeUInt16BE(orientation, 18);
  return tiff;
}

/** More than this has room for a thumbnail, or for what an editor unlisted and left behind. */
const harmlessSize = 400;

/** The same block if it has only numbers; else only its orientation, or nothing if it is upright. */
export function harmlessExif(block: Buffer): Buffer | undefined {
  const start = block.toString('latin1', 0, 32).search(tiffStart);
  if (start < 0) return undefined;
  const blanked = Buffer.from(block);
  const { orientation = 1 } = blankTiff(blanked.subarray(start));
  if (block.length <= harmlessSize && blanked.equals(block)) return block;
  if (orientation <= 1) return undefined;
  return Buffer.concat([block.subarray(0, start), orientationOnly(orientation)]);
}
