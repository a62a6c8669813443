// One page: the lengths that the details may have, and each text's `maxHeight`, see to that.
import { encode } from 'uqr';
import type { Claims } from '#domain/attestation.ts';
import { fill } from '#messages/fill.ts';
import { bullets, figure, ruled, section } from '#workers/engine/pdf/blocks.ts';
import { createPdf, type Pdf } from '#workers/engine/pdf/document.ts';
import type { PdfKit } from '#workers/engine/pdf/kit.ts';
import { row, space, stack, type Box } from '#workers/engine/pdf/layout.ts';
import { coverFacts, drawPages } from '#workers/engine/pdf/pages.ts';
import { facts } from '#workers/engine/pdf/table.ts';

const codeSize = 200;

/** A longer link would leave each square of the code under three dots at 150 dpi. */
export const longestLink = 1400;

/** The white of the page is its margin. One path, or a viewer shows hairlines between squares. */
function qrCode(pdf: Pdf, link: string): Box {
  const { t } = pdf;
  const { data, size } = encode(link, { ecc: 'L', boostEcc: true, border: 0 });
  const unit = codeSize / size;
  return figure(pdf, t.certificate.code, codeSize, (x, y) => {
    pdf.doc.setFillColor('#000000');
    for (const [down, squares] of data.entries()) {
      for (const [across, isDark] of squares.entries())
        if (isDark) pdf.doc.rect(x + across * unit, y + down * unit, unit, unit, null);
    }
    pdf.doc.fill();
  });
}

function cover(pdf: Pdf, claims: Claims): Box {
  const { t, text, onInk } = pdf;
  return stack(0, [
    text(t.certificate.title, onInk.accent),
    space(4),
    text(claims.client, onInk.title, { role: 'H1', maxHeight: 60 }),
    space(18),
    coverFacts(
      pdf,
      (['issued', 'expires', 'id'] as const).map((name) => [t.verify.facts[name], claims[name]]),
    ),
  ]);
}

function subject(pdf: Pdf, { system, scope, report }: Claims): Box {
  const { t, text, type, firm } = pdf;
  return stack(12, [
    text(fill(t.certificate.statement, { firm: firm.name }), type.lead, { maxHeight: 32 }),
    facts(
      pdf,
      [
        [t.verify.facts.system, text(system, type.subhead, { maxHeight: 24 })],
        [t.verify.facts.scope, text(scope, type.body, { maxHeight: 58 })],
        [t.certificate.report, !!report && text(report, type.note)],
      ],
      { padding: 7 },
    ),
  ]);
}

function howToCheck(pdf: Pdf, link: string): Box {
  const { t, text, type } = pdf;
  const words = t.certificate;
  const address = link.slice(0, link.indexOf('#'));
  const steps = section(pdf, words.check, [
    text(words.howToCheck, type.body),
    text(fill(words.compare, { address }), type.body),
    text(words.openLink, type.link, { url: link, size: type.body.size }),
  ]);
  return ruled(pdf, row(28, [[qrCode(pdf, link), codeSize], [steps]]), 20, 0);
}

export async function drawCertificate(kit: PdfKit, claims: Claims, link: string): Promise<Buffer> {
  const { t } = kit;
  const title = fill(t.certificate.documentTitle, claims);
  const pdf = createPdf(kit, { title, created: new Date(), fileId: claims.id.repeat(2) });
  const { limits } = t.verify;
  drawPages(pdf, {
    cover: cover(pdf, claims),
    sections: [
      stack(0, [subject(pdf, claims), howToCheck(pdf, link)]),
      stack(6, [
        pdf.text(limits.title, pdf.type.subhead, { role: 'H2' }),
        bullets(pdf, limits.items),
      ]),
    ],
    title,
    notice: t.certificate.notice,
    reference: claims.id,
  });
  return Buffer.from(await pdf.save());
}
