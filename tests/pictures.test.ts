import { deflateRawSync, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { jsPDF } from 'jspdf';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { drawLogo, logoBytes } from '#publisher/content/logo.ts';
import { inspectPicture } from '#publisher/files/pictures/inspect.ts';
import { withoutMetadata } from '#publisher/files/pictures/metadata.ts';
import { openPictures, publicOutput } from '#publisher/files/pictures/outputs.ts';
import type { Output } from '#publisher/output.ts';
import { fileOf } from '#publisher/snapshot.ts';
import { checked, postFile } from './support/content.ts';
import { palette } from './support/firm.ts';
import { canvas, pictureOf } from './support/pictures.ts';

function site() {
  const outputs = new Map<string, Output>();
  const pictures = openPictures((name, extension, output) => {
    outputs.set(`${name}.${extension}`, output);
    return `${name}.${extension}`;
  }, palette);
  const bytesAt = async (address: string) =>
    Buffer.from((await outputs.get(address)?.make()) ?? '');
  return { outputs, pictures, bytesAt };
}

const formats = ['jpeg', 'png', 'webp', 'avif', 'tiff', 'gif'] as const;
const latin1 = (text: string) => Buffer.from(text, 'latin1');
const inserted = (bytes: Buffer, at: number, text: string) =>
  Buffer.concat([bytes.subarray(0, at), latin1(text), bytes.subarray(at)]);

/** A latitude whose degrees, as four bytes, spell GPS! in either byte order. */
const latitude = `${latin1('GPS!').readUInt32BE()}/1 ${latin1('GPS!').readUInt32LE()}/1 0/1`;
const secrets = /Secret|GPS!/;

/** Taken sideways, in a wide range of colours, by a phone that knew where it was. */
const photo = (format: (typeof formats)[number]) =>
  canvas(64, 32)
    .withMetadata({ orientation: 6 })
    .withIccProfile('p3')
    .withExifMerge({ IFD0: { Model: 'Secret Phone' }, IFD3: { GPSLatitude: latitude } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Secret Street</x:xmpmeta>')
    .toFormat(format)
    .toBuffer();

const svgWith = (inside: string, attributes = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4"${attributes}>${inside}</svg>`;

async function looksOf(bytes: Buffer) {
  const { icc, autoOrient } = await sharp(bytes).metadata();
  return { icc, autoOrient, pixels: await sharp(bytes).autoOrient().raw().toBuffer() };
}

describe('what a picture says of its place and device', () => {
  test.each(formats.slice(0, -1))('leaves a %s, which looks as it did', async (format) => {
    const source = await photo(format);
    const clean = withoutMetadata(source);
    expect(source.toString('latin1')).toMatch(secrets);
    expect(clean.toString('latin1')).not.toMatch(secrets);
    expect(await looksOf(clean)).toEqual(await looksOf(source));
  });

  test.each([
    ['a JPEG’s comment', 'jpeg', 2, '\xff\xfe\0\x08Secret'],
    ['a JPEG’s IPTC', 'jpeg', 2, '\xff\xed\0\x16Photoshop 3.0\0Secret'],
    ['a JPEG’s thumbnail', 'jpeg', 2, '\xff\xe0\0\x12JFXX\0\x10\xff\xd8Secret\xff\xd9'],
    ['the film after a JPEG', 'jpeg', Infinity, 'ftypmp42Secret'],
    ['a PNG’s text', 'png', 33, '\0\0\0\x08tEXtA\0Secret\0\0\0\0'],
    ['what cropping left after a PNG', 'png', Infinity, '\0\0\0\x06IDATSecret\0\0\0\0'],
    ['a GIF’s comment', 'gif', -1, '!\xfe\x06Secret\0'],
    ['a GIF’s XMP', 'gif', -1, '!\xff\x0bXMP DataXMP\x06Secret\0'],
  ] as const)('leaves %s', async (_, format, at, text) => {
    const plain = await canvas(8, 8).toFormat(format).toBuffer();
    expect(withoutMetadata(inserted(plain, at, text))).toEqual(plain);
  });

  test('leaves a phone’s video, whose other bytes stay in place', () => {
    const video = (tags: string) =>
      `\0\0\0\x10ftypmp42\0\0\0\0\0\0\0\x1cmoov\0\0\0\x14${tags}\0\0\0\x10mdatpictures`;
    expect(withoutMetadata(latin1(video('udta\0\0\0\x0c©xyz+47.')))).toEqual(
      latin1(video('free'.padEnd(16, '\0'))),
    );
  });

  test('is gone by every road', async () => {
    const source = await photo('jpeg');
    const drawing = svgWith(
      `<!-- Secret --><metadata>Secret</metadata><image width="8" height="4" href="data:image/jpeg;base64,${source.toString('base64').replace(/.{76}/g, '$&&#10;')}"/>`,
      ' xmlns:sodipodi="s" sodipodi:docname="Secret.svg"',
    );
    const { outputs, pictures } = site();
    for (const [name, bytes] of [
      ['a.jpg', source],
      ['b.svg', drawing],
    ] as const) {
      const picture = await pictureOf(bytes, name);
      for (const show of [pictures.photo, pictures.cover, pictures.figure]) show(picture);
      pictures.download(picture.file);
      outputs.set(name, publicOutput(picture.file));
      const logo = await drawLogo(picture, palette);
      outputs.set(`logo-${name}`, { key: '', make: () => logoBytes(logo) });
    }
    expect(outputs.size).toBe(12);
    for (const [address, { make }] of outputs) {
      const bytes = Buffer.from(await make());
      const text = bytes.toString('latin1');
      const embedded = Buffer.from(
        /base64,([^"]*)/.exec(text)?.[1]?.replaceAll('&#10;', '') ?? '',
        'base64',
      );
      expect(text + embedded.toString('latin1'), address).not.toMatch(secrets);
      expect((await sharp(bytes).stats()).channels[0]?.max, address).toBeGreaterThan(200);
    }
  });

  test('is all that is taken: any other file stays byte for byte', async () => {
    const pictures = formats.flatMap((format) => [
      canvas(8, 8).toFormat(format).toBuffer(),
      canvas(8, 8).withMetadata({ orientation: 6 }).toFormat(format).toBuffer(),
    ]);
    const others = [
      svgWith('<!-- Licence: MIT --><title>Zürich</title>'),
      '<html><!-- a --><svg/>',
      '',
    ];
    for (const bytes of [...(await Promise.all(pictures)), ...others.map(latin1)])
      expect(withoutMetadata(bytes)).toEqual(bytes);
  });

  test('is taken from a damaged file without a failure', async () => {
    const sources = await Promise.all(formats.map(photo));
    const flaws = fc.array(fc.tuple(fc.nat(700), fc.constantFrom(0, 1, 0x7f, 0xff)));
    const damaged = fc.tuple(fc.constantFrom(...sources), flaws, fc.nat(2000));
    fc.assert(
      fc.property(damaged, ([source, changes, length]) => {
        const bytes = Buffer.from(source.subarray(0, length));
        for (const [at, byte] of changes) bytes[at] = byte;
        expect(withoutMetadata(bytes).length).toBeLessThan(bytes.length + 50);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('a photo inside a document', async () => {
  const [jpeg, plain] = [await photo('jpeg'), await canvas(8, 8).jpeg().toBuffer()];
  const pdfWith = (picture: Buffer, options = {}) =>
    Buffer.from(new jsPDF(options).addImage(picture, 'JPEG', 0, 0, 8, 8).output('arraybuffer'));
  const joined = (...parts: (string | Buffer)[]) =>
    Buffer.concat(parts.map((part) => (typeof part === 'string' ? latin1(part) : part)));
  const zipOf = (entry: Buffer) =>
    joined('PK\x03\x04\x14\0\0\0\x08'.padEnd(26, '\0'), '\x01\0\0\0a', deflateRawSync(entry));
  const signed = (pdf: Buffer) => joined(pdf, '<< /ByteRange [0 1 2 3] >>');
  const published = async (bytes: Buffer) =>
    Buffer.from(await publicOutput(fileOf('a.pdf', bytes)).make());
  const linked = (name: string, bytes: Buffer) =>
    checked({ 'posts/a.md': postFile({}, `[A](${name})`), [`posts/${name}`]: bytes });

  test('loses its position and device in a PDF, whose other bytes stay in place', async () => {
    const xmp =
      '<rdf:RDF><a exif:GPSLatitude="Secret"><tiff:Model>Secret</tiff:Model></a></rdf:RDF>';
    const withXmp = await sharp(jpeg).keepExif().withXmp(xmp).jpeg().toBuffer();
    const source = pdfWith(withXmp);
    const clean = await published(source);
    expect(source.toString('latin1')).toMatch(/Secret Phone.*GPSLatitude/s);
    expect(clean.toString('latin1')).not.toMatch(secrets);
    const start = source.indexOf(withXmp);
    const end = start + withXmp.length;
    expect(joined(clean.subarray(0, start), withXmp, clean.subarray(end))).toEqual(source);
    const pixels = (bytes: Buffer) => sharp(bytes).raw().toBuffer();
    expect(await pixels(clean.subarray(start, end))).toEqual(await pixels(withXmp));
    expect((await linked('a.pdf', source)).lines).toEqual([]);
  });

  test.each([
    ['a.pdf', pdfWith(plain)],
    ['signed.pdf', signed(pdfWith(plain))],
    ['a.docx', zipOf(plain)],
  ])('that reveals nothing leaves %s as it is', async (name, bytes) => {
    expect((await linked(name, bytes)).lines).toEqual([]);
    expect(await published(bytes)).toEqual(bytes);
  });

  test.each([
    ['signed.pdf', signed(pdfWith(jpeg)), 'not signed'],
    [
      'protected.pdf',
      pdfWith(jpeg, { encryption: { ownerPassword: 'a' } }),
      'without its password',
    ],
    ['packed.pdf', joined('%PDF-1.7\nstream\r\n', deflateSync(jpeg), 'endstream'), 'a new PDF'],
    ['a.docx', zipOf(jpeg), 'as a PDF'],
    ['a.pptx', zipOf(await photo('png')), 'as a PDF'],
    ['a.odt', zipOf(await photo('webp')), 'as a PDF'],
    ['a.zip', zipOf(zipOf(await photo('avif'))), 'take the photo out'],
    ['film.zip', zipOf(joined(plain, 'udta©xyz\0\x12\x15\xc7+47.3+008.5/')), 'take the photo out'],
    ['a.doc', joined('\xd0\xcf\x11\xe0', jpeg), 'as a PDF'],
  ])('that cannot be blanked stops %s, linked or in public/', async (name, bytes, cure) => {
    const said = `: "${name}" .*position.*: .*${cure}`;
    expect((await linked(name, bytes)).lines).toEqual([expect.stringMatching(`a.md:10${said}`)]);
    const { contents, lines } = await checked({}, { publicFiles: { [name]: bytes } });
    expect([contents, lines]).toEqual([undefined, [expect.stringMatching(name + said)]]);
  });
});

/** A GIF whose frames are dots on a screen of this size. */
function animation(width: number, height: number, frames: number) {
  const screen = Buffer.from(Uint16Array.of(width, height).buffer).toString('latin1');
  const frame = (dot: string) => `!\xf9\x04\0\x05\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02${dot}\x01\0`;
  const all = Array.from({ length: frames }, (_, index) => frame(index % 2 ? 'D' : 'L'));
  return latin1(`GIF89a${screen}\x80\0\0\0\0\0\xff\xff\xff${all.join('')};`);
}

describe('a picture that a browser shows', () => {
  test('is taken despite a harmless flaw in its scan header', async () => {
    const bytes = await canvas(64, 32).jpeg().toBuffer();
    bytes[bytes.indexOf(latin1('\xff\xda')) + 12] = 0;
    await expect(sharp(bytes).toBuffer()).rejects.toThrow('Invalid SOS');
    const { pictures, bytesAt } = site();
    const { src } = pictures.figure(await pictureOf(bytes));
    expect(await sharp(await bytesAt(src)).metadata()).toMatchObject({ width: 64, height: 32 });
  });

  test('is taken with 150 frames of 1920 × 1080, in one width', async () => {
    const { srcset } = site().pictures.figure(await pictureOf(animation(1920, 1080, 150)));
    expect(srcset).toBe('figure-picture-800.webp 800w');
  });

  test('still moves', async () => {
    const { pictures, bytesAt } = site();
    const { src } = pictures.figure(await pictureOf(animation(8, 4, 3)));
    expect(await sharp(await bytesAt(src)).metadata()).toMatchObject({ width: 8, pages: 3 });
  });

  test.each([
    [1, 1],
    [3, 20_000],
    [20_000, 1],
  ])('is taken at %i × %i', async (width, height) => {
    const picture = await pictureOf(await canvas(width, height).png().toBuffer());
    const { pictures, bytesAt } = site();
    for (const show of [pictures.photo, pictures.cover, pictures.figure])
      expect(await sharp(await bytesAt(show(picture).src)).metadata()).toMatchObject({
        format: 'webp',
      });
  });

  test('gets its addresses without being read again', async () => {
    const file = fileOf('a.png', await canvas(900, 600).png().toBuffer());
    await inspectPicture(file);
    const read = vi.fn(file.read);
    const picture = await inspectPicture({ ...file, read });
    expect('file' in picture && site().pictures.cover(picture).srcset).toBe(
      'cover-a-400.webp 400w, cover-a-800.webp 800w, cover-a-900.webp 900w',
    );
    expect(read).not.toHaveBeenCalled();
  });
});

test.each([
  [latin1('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'is a HEIC file', 'export it as JPEG'],
  [
    animation(1920, 1080, 500),
    '1037 megapixels in its 500 frames, and the limit is 1000',
    'shorter',
  ],
  [Buffer.of(), 'is empty', 'copy it again'],
  [latin1('<html>Not found</html>'), 'is no JPEG, PNG', 'copy it again'],
  [(await canvas(400, 400).png().toBuffer()).subarray(0, -200), 'is damaged', 'copy it again'],
])(
  'a picture that cannot be used is refused with its true cause (%#)',
  async (bytes, cause, cure) => {
    expect(await inspectPicture(fileOf('covers/a.jpg', bytes))).toEqual({
      cause: expect.stringMatching(`^the picture "a.jpg" .*${cause}`),
      cure: expect.stringContaining(cure),
    });
  },
);
