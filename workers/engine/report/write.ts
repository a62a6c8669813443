import { riskView } from '#domain/assessment.ts';
import { spellDate } from '#domain/dates.ts';
import type { Report, ReportRequest } from '#domain/report.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { reportFileName } from './file-name.ts';
import { drawCover, drawHeadsAndFeet } from './frame.ts';
import type { ReportKit, Stamp } from './kit.ts';
import { flow, sectionGap, stack } from './layout.ts';
import { actionPlan, afterPlan, toFindOut } from './sections/action-plan.ts';
import { answers, method, website } from './sections/basis.ts';
import { dashboard } from './sections/dashboard.ts';
import { findings } from './sections/findings.ts';
import { nextStep } from './sections/next-step.ts';
import { summary } from './sections/summary.ts';
import type { Section, Sheet } from './sheet.ts';
import { themeOf } from './theme.ts';
import { createTypesetter } from './typesetter.ts';
import { tidy } from './wrap.ts';

/** Keeps the invitation from standing alone on the last page. */
const ending: Section = (sheet) => [stack(sectionGap, [...method(sheet), ...nextStep(sheet)])];

/** What a board needs comes first, and the working after it. */
const sections: Section[] = [
  summary,
  dashboard,
  toFindOut,
  actionPlan,
  afterPlan,
  findings,
  website,
  answers,
  ending,
];

function stampNow(): Stamp {
  const now = new Date();
  return {
    serial: String(now.getTime()).slice(-8),
    date: `${now.getDate()}.${now.getMonth() + 1}.${now.getFullYear()}`,
    created: now,
  };
}

export async function writeReport(
  kit: ReportKit,
  request: ReportRequest,
  stamp: Stamp = stampNow(),
): Promise<Report> {
  const doc = new kit.Pdf({
    unit: 'pt',
    format: 'a4',
    compress: true,
    putOnlyUsedFonts: true,
    floatPrecision: 3,
  });
  doc.setProperties({
    title: fill(t.report.titleFor, { company: tidy(request.companyName) }),
    author: tidy(kit.firm.name),
  });
  doc.setLanguage(t.language.locale as 'en').viewerPreferences({ DisplayDocTitle: true });
  doc.setCreationDate(stamp.created).setFileId(stamp.serial.repeat(4));

  const { text, finish } = createTypesetter(doc, kit);
  const sheet: Sheet = {
    ...request,
    ...themeOf(kit.palette),
    doc,
    text,
    firm: kit.firm,
    view: riskView(request.assessment),
    reportId: `AIS-${stamp.serial}`,
    date: spellDate(stamp.date),
  };

  const boxes = sections.map((section) => section(sheet));
  flow(doc, drawCover(sheet), boxes);
  drawHeadsAndFeet(sheet);
  await finish();
  return { bytes: doc.output('arraybuffer'), fileName: reportFileName(request.companyName) };
}
