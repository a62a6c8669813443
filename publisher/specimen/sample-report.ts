// The report that anyone may download, drawn by the same engine as a visitor's own.
import type { Specimen } from '#domain/content/specimen.ts';
import type { Messages } from '#messages/wording.ts';
import { exampleAssessment } from '#workers/engine/mock-data.ts';
import type { Brand } from '#workers/engine/pdf/kit.ts';
import { writeReport } from '#workers/engine/report/write.ts';
import { cached, codeVersion } from '../cache.ts';
import { pdfKitInNode } from './pdf-kit.ts';
import { writeSpecimen } from './write.ts';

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
