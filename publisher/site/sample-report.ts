// The report that anyone may download, drawn by the same engine as a visitor's own.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Specimen } from '#domain/content/specimen.ts';
import type { Messages } from '#messages/wording.ts';
import { allFiles, root } from '../places.ts';
import { exampleAssessment } from '#workers/engine/mock-data.ts';
import type { Brand } from '#workers/engine/pdf/kit.ts';
import { writeReport } from '#workers/engine/report/write.ts';
import { cached } from '../cache.ts';
import { readPackageFile } from '../files/assets.ts';
import { pdfKitInNode } from './pdf-kit.ts';
import { writeSpecimen } from '../specimen/write.ts';

type SampleContent = Brand & { messages: Messages; specimen?: Specimen };

/** Every folder with code or fonts that the drawing uses. */
const sources = ['src/domain', 'src/messages', 'src/ui', 'publisher/specimen', 'workers/engine'];

function readSources(): Promise<Buffer[]> {
  const files = sources
    .flatMap((folder) => allFiles(join(root, folder)).map((path) => join(root, folder, path)))
    .filter((file) => /\.(ts|ttf)$/.test(file));
  return Promise.all([readPackageFile('jspdf'), ...files.map((file) => readFile(file))]);
}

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

export async function buildSampleReport(content: SampleContent): Promise<Uint8Array> {
  const { firm, palette, logo, specimen, messages } = content;
  const words = JSON.stringify({ firm, palette, logo, specimen, messages });
  return cached([words, ...(await readSources())], () => drawSampleReport(content));
}
