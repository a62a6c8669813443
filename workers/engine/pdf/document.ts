// Where every PDF starts: `createPdf`, then boxes from blocks.ts, `drawPages`, and `save`.
import type { jsPDF } from 'jspdf';
import type { PdfKit } from './kit.ts';
import { writeMetadata, type Metadata } from './metadata.ts';
import { createTags, type Tags } from './tags.ts';
import { themeOf, type Theme } from './theme.ts';
import { createTypesetter, type Typesetter } from './typesetter.ts';
import { writeTags } from './write-tags.ts';

/** A tagged A4 document that is being written. */
export interface Pdf
  extends Theme, Tags, Omit<Typesetter, 'finish'>, Pick<PdfKit, 't' | 'firm' | 'logo'> {
  /** Draw on it only inside `backed` or `figure`, or the drawing goes untagged. */
  doc: jsPDF;
  save: () => Promise<ArrayBuffer>;
}

export function createPdf(kit: PdfKit, metadata: Metadata): Pdf {
  const { t, firm, logo, palette } = kit;
  const doc = new kit.JsPdf({
    unit: 'pt',
    format: 'a4',
    compress: true,
    putOnlyUsedFonts: true,
    floatPrecision: 3,
  });
  const tags = createTags(doc);
  const { finish, ...typesetter } = createTypesetter(doc, kit, tags);

  async function save(): Promise<ArrayBuffer> {
    await finish();
    writeMetadata(t, doc, firm.name, metadata);
    writeTags(doc, tags.root);
    return doc.output('arraybuffer');
  }

  return { ...themeOf(palette), ...tags, ...typesetter, t, firm, logo, doc, save };
}
