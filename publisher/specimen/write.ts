// The sample audit report. Its words are the owner's, so any part may run on to another page.
import { shortDate } from '#domain/dates.ts';
import { fill } from '#messages/fill.ts';
import type { Specimen } from '#domain/content/specimen.ts';
import { createPdf, type Pdf } from '#workers/engine/pdf/document.ts';
import type { PdfKit } from '#workers/engine/pdf/kit.ts';
import { onNewPage, space, stack, type Box } from '#workers/engine/pdf/layout.ts';
import { coverFacts, drawPages } from '#workers/engine/pdf/pages.ts';
import { nextStep } from '#workers/engine/report/sections/next-step.ts';
import { hashOf } from '../cache.ts';
import { findings } from './findings.ts';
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

export function writeSpecimen(kit: PdfKit, specimen: Specimen): Promise<ArrayBuffer> {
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
