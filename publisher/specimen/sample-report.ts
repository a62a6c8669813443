// The report that anyone may download, drawn by the same engine as a visitor's own. Its words are
// the owner's, so any part may run on to another page.
import { shortDate } from '#domain/dates.ts';
import { fill } from '#messages/fill.ts';
import type { Specimen } from '#domain/content/specimen.ts';
import type { Messages } from '#messages/wording.ts';
import { exampleAssessment } from '#workers/engine/mock-data.ts';
import { nextStep } from '#workers/engine/pdf/brand.ts';
import { createPdf, type Pdf } from '#workers/engine/pdf/document.ts';
import type { Brand, PdfKit } from '#workers/engine/pdf/kit.ts';
import { onNewPage, space, stack, type Box } from '#workers/engine/pdf/layout.ts';
import { coverFacts, drawPages } from '#workers/engine/pdf/pages.ts';
import { writeReport } from '#workers/engine/report/write.ts';
import { cached, codeVersion, hashOf } from '../cache.ts';
import { findings } from './findings.ts';
import { pdfKitInNode } from './pdf-kit.ts';
import { limits, method, scale, scope, summary } from './sections.ts';

function cover(pdf: Pdf, { client, system, reference, date }: Specimen): Box {
  const { t, text, onInk } = pdf;
  return stack(0, [
    text(t.specimen.kind, onInk.accent),
    space(4),
    text(system, onInk.title, { role: 'H1', maxHeight: 92 }),
    space(18),
    coverFacts(pdf, [
      [t.report.cover.id, reference],
      [t.specimen.cover.issued, shortDate(date)],
      [t.specimen.cover.client, client],
    ]),
  ]);
}

function writeSpecimen(kit: PdfKit, specimen: Specimen): Promise<ArrayBuffer> {
  const { t } = kit;
  // Nothing comes from the clock, so the file changes only when what it says does.
  const pdf = createPdf(kit, {
    title: fill(t.specimen.title, specimen),
    created: `D:${specimen.date.replaceAll('-', '')}120000+00'00'`,
    fileId: hashOf(JSON.stringify(specimen)).slice(0, 32),
  });
  drawPages(pdf, {
    cover: cover(pdf, specimen),
    sections: [
      summary(pdf, specimen),
      scope(pdf, specimen),
      method(pdf, specimen),
      onNewPage(findings(pdf, specimen)),
      onNewPage(scale(pdf, specimen)),
      limits(pdf, specimen),
      nextStep(pdf),
    ],
    title: t.report.title,
    notice: t.specimen.notice,
    reference: fill(t.specimen.reference, { id: specimen.reference }),
    flag: t.specimen.flag,
  });
  return pdf.save();
}

type SampleContent = Brand & { messages: Messages; specimen?: Specimen };

/** Without a specimen in the content, it is the website check's report on a made-up company. */
export async function drawSampleReport(content: SampleContent): Promise<Buffer> {
  const kit = await pdfKitInNode(content);
  if (content.specimen) return Buffer.from(await writeSpecimen(kit, content.specimen));

  const { t } = kit;
  const request = { assessment: exampleAssessment(t), companyName: 'Example Company', siteUrl: '' };
  const stamp = {
    serial: '00000001',
    day: new Date(2025, 9, 1),
    created: "D:20251001120000+00'00'",
  };
  return Buffer.from((await writeReport(kit, request, stamp)).bytes);
}

export const cachedSampleReport = (content: SampleContent): Promise<Buffer> =>
  cached([codeVersion, JSON.stringify(content)], () => drawSampleReport(content));
