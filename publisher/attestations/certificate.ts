// One page: the lengths that the details may have, and each text's `maxHeight`, see to that.
import { encode } from 'uqr';
import { withPdfReader } from '#domain/attestation-details.ts';
import { severities, type Claims } from '#domain/attestation.ts';
import { fill } from '#messages/fill.ts';
import { backed, bullets, figure, ruled } from '#workers/engine/pdf/blocks.ts';
import { createPdf, type Pdf } from '#workers/engine/pdf/document.ts';
import type { PdfKit } from '#workers/engine/pdf/kit.ts';
import { row, space, stack, type Box } from '#workers/engine/pdf/layout.ts';
import { coverFacts, drawPages } from '#workers/engine/pdf/pages.ts';
import { facts, table } from '#workers/engine/pdf/table.ts';
import type { Signed } from '../content/attestations.ts';

const codeSize = 200;
const labelWidth = 88;

/** A longer link would leave each square of the code under three dots at 150 dpi. */
export const longestLink = 1732;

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
  const opinion = t.opinions[claims.opinion ?? 'none'];
  const heading = claims.opinion ? opinion.title : t.certificate.title;
  return stack(0, [
    text(claims.opinion ? t.certificate.title : opinion.title, onInk.accent),
    text(heading, onInk.title, { role: 'H1', maxHeight: 46 }),
    space(3),
    text(opinion.text, onInk.body, { maxHeight: 29 }),
    space(9),
    coverFacts(
      pdf,
      (['issued', 'expires', 'id', 'replaces'] as const).flatMap((name) =>
        claims[name] ? [[t.verify.facts[name], claims[name]]] : [],
      ),
    ),
  ]);
}

function subject(pdf: Pdf, { client, system, scope, report, iss, signedBy }: Claims): Box {
  const { t, text, type, firm } = pdf;
  const labels = t.verify.facts;
  return stack(8, [
    text(fill(t.certificate.statement, { firm: iss ?? firm.name }), type.body, { maxHeight: 29 }),
    facts(
      pdf,
      [
        [labels.client, text(client, type.section, { maxHeight: 26 })],
        [labels.system, text(system, type.body, { maxHeight: 24 })],
        [labels.scope, text(scope, type.body, { maxHeight: 58 })],
        [labels.signedBy, !!signedBy && text(signedBy, type.body, { maxHeight: 15 })],
        [t.certificate.report, !!report && text(report, type.note)],
      ],
      { widths: [labelWidth], padding: 4, align: 'middle' },
    ),
  ]);
}

function findings(pdf: Pdf, claims: Claims): Box {
  const { t, text, type } = pdf;
  const { facts: labels, severities: names } = t.verify;
  const rows = (['findings', 'open'] as const).filter((kind) => claims[kind]);
  return table(
    pdf,
    {
      widths: [labelWidth],
      head: [labels.severity, ...severities.map((severity) => names[severity])],
      padding: 3,
    },
    rows.map((kind) => [
      text(labels[kind], type.body),
      ...severities.map((severity) => text(String(claims[kind]?.[severity] ?? 0), type.body)),
    ]),
  );
}

/** On a screen, where the code cannot be scanned, this is the only way in. */
function underlined(pdf: Pdf, label: string, url: string): Box {
  const { doc, text, widest, type } = pdf;
  return backed(pdf, text(label, type.link, { url }), (x, y, _, height) =>
    doc
      .setFillColor(type.link.colour)
      .rect(x, y + height - 2, widest([label], type.link), 0.6, 'F'),
  );
}

function howToCheck(pdf: Pdf, link: string): Box {
  const { t, text, type } = pdf;
  const words = t.certificate;
  const { limits } = t.verify;
  const address = link.slice(0, link.indexOf('#'));
  const steps = stack(4, [
    text(words.check, type.subhead, { role: 'H2' }),
    text(`${words.howToCheck} ${fill(words.compare, { address })}`, type.note),
    underlined(pdf, words.openLink, link),
    space(4),
    text(limits.title, type.subhead, { role: 'H2' }),
    bullets({ ...pdf, type: { ...type, body: type.note } }, limits.items, 1),
  ]);
  return ruled(pdf, row(22, [[qrCode(pdf, link), codeSize], [steps]]), 16, 0);
}

/** Without a key's id it is marked as a preview. */
export async function drawCertificate(
  kit: PdfKit,
  { claims, kid }: Signed,
  link: string,
): Promise<Buffer> {
  const { t } = kit;
  const name = fill(t.certificate.documentTitle, claims);
  const title = claims.opinion ? `${t.opinions[claims.opinion].title}. ${name}` : name;
  const pdf = createPdf(kit, { title, created: new Date(), fileId: claims.id.repeat(2) });
  drawPages(pdf, {
    cover: cover(pdf, claims),
    sections: [
      stack(0, [
        subject(pdf, claims),
        claims.findings && stack(0, [space(16), findings(pdf, claims)]),
        howToCheck(pdf, link),
      ]),
    ],
    title,
    notice: t.certificate.notice,
    reference: claims.id,
    flag: kid ? undefined : t.certificate.preview,
  });
  return Buffer.from(await pdf.save());
}

/** As a data URL, since a phone shows no PDF within a page. */
export const pictureOf = (certificate: Buffer): Promise<string> =>
  withPdfReader(({ renderPageAsImage }) =>
    renderPageAsImage(new Uint8Array(certificate), 1, {
      canvasImport: () => import('@napi-rs/canvas'),
      scale: 2,
      toDataURL: true,
    }),
  );
