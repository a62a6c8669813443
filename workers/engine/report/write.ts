import { riskView, type Assessment } from '#domain/assessment.ts';
import type { Report, ReportRequest } from '#domain/report.ts';
import { scoresAfter } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { nextStep } from '../pdf/brand.ts';
import { createPdf } from '../pdf/document.ts';
import type { PdfKit } from '../pdf/kit.ts';
import { leadingOn, padded, space, stack, type Box } from '../pdf/layout.ts';
import type { Metadata } from '../pdf/metadata.ts';
import { coverFacts, drawPages } from '../pdf/pages.ts';
import { tidy } from '../pdf/wrap.ts';
import { actionPlan, toFindOut } from './action-plan.ts';
import { answers, method, website } from './basis.ts';
import { dashboard } from './dashboard.ts';
import { findings } from './findings.ts';
import { conditions, duties, legalBasis, swissNote } from './legal.ts';
import { summary } from './summary.ts';
import type { Section, Sheet } from './sheet.ts';

/** What sets one copy of a report apart from the next. */
interface Stamp extends Pick<Metadata, 'created'> {
  /** Eight digits. */
  serial: string;
  day: Date;
}

function stampNow(): Stamp {
  const now = new Date();
  return { serial: String(now.getTime()).slice(-8), day: now, created: now };
}

/** Keeps the invitation from standing alone on the last page. */
const ending: Section = (sheet) =>
  stack(26, [
    leadingOn(stack(26, [website(sheet), answers(sheet), method(sheet)])),
    nextStep(sheet),
  ]);

/** What a board needs comes first, and how the scores came about after it. */
const sections: Section[] = [
  summary,
  legalBasis,
  duties,
  conditions,
  swissNote,
  dashboard,
  toFindOut,
  actionPlan,
  findings,
  ending,
];

function ownResults(assessment: Assessment): Partial<Sheet> {
  if (assessment.source !== 'self') return {};
  const { risk, legal, caveat, ticked } = assessment;
  const afterTicks = risk?.result && scoresAfter(risk.result, ticked);
  return { selfAssessed: risk, legal, caveat, ticked, afterTicks };
}

/** The names shrink to a fixed room, so that the results stay on the first page. */
function cover(sheet: Sheet, title: string, id: string, day: Date): Box {
  const { t, text, onInk, firm, companyName, assessment } = sheet;
  const system = assessment.source === 'self' ? assessment.name : '';
  const labels = t.report.cover;
  return stack(0, [
    text(title, onInk.accent),
    space(4),
    // A name made of invisible characters would leave the document without its first heading.
    text(tidy(companyName) || t.report.unnamed, onInk.title, { role: 'H1', maxHeight: 60 }),
    padded(text(system, onInk.title, { size: 17, colour: onInk.accent.colour, maxHeight: 24 }), {
      top: 4,
    }),
    space(14),
    coverFacts(sheet, [
      [labels.id, id],
      [labels.generated, day.toLocaleDateString(t.language.locale, { dateStyle: 'long' })],
      [labels.contact, firm.email, `mailto:${firm.email}`],
    ]),
  ]);
}

// File systems allow 255 bytes, of which a browser takes some for " (2)" and a temporary ending.
const companyBytes = 120;

/** Keeps letters and digits of any script. Anything else could mean something to a file system. */
export function reportFileName(t: Messages, companyName: string): string {
  const words = companyName.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [
    t.report.unnamed,
  ];
  const name = words.join('-');
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(companyBytes));
  return fill(t.report.fileName, { company: name.slice(0, read).replace(/-$/, '') });
}

/** A fixed `stamp` gives the same bytes each time. */
export async function writeReport(
  kit: PdfKit,
  request: ReportRequest,
  { day, serial, created }: Stamp = stampNow(),
): Promise<Report> {
  const { t } = kit;
  const { assessment, companyName: company } = request;
  const id = `AIS-${serial}`;
  const title = fill(t.report.titleFor, { company });
  const pdf = createPdf(kit, { title, created, fileId: serial.repeat(4) });
  const sheet: Sheet = {
    ...pdf,
    ...request,
    view: riskView(t, assessment),
    ...ownResults(assessment),
  };
  const isLegalOnly = sheet.legal && !sheet.selfAssessed;
  const kind = isLegalOnly ? t.aiAct.title : t.report.title;
  drawPages(pdf, {
    cover: cover(sheet, kind, id, day),
    sections: sections.map((section) => section(sheet)),
    title: kind,
    notice: isLegalOnly ? t.aiAct.intro : t.results.notices[assessment.source],
    reference: fill(t.report.confidential, { id }),
  });
  return { bytes: await pdf.save(), fileName: reportFileName(t, company) };
}
