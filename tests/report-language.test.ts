import { expect, test } from 'vitest';
import { pdfKitInNode } from '#publisher/specimen/pdf-kit.ts';
import { writeReport } from '#workers/engine/report/write.ts';
import { pseudoMessages } from '../e2e/support/pseudo-language.ts';
import { answersFrom, assessed } from './support/answers.ts';
import { firm, palette } from './support/firm.ts';
import { readPdf } from './support/pdf.ts';

test('a self-assessment’s report has no English of its own', async () => {
  const kit = await pdfKitInNode({
    messages: pseudoMessages,
    firm: { ...firm, name: 'Фирма', tagline: 'Девиз', email: 'a@example.com' },
    palette,
  });
  const { bytes } = await writeReport(kit, {
    assessment: assessed({ risk: answersFrom('ccuccc NNuNNN') }, pseudoMessages),
    companyName: 'Клиент',
    siteUrl: 'https://example.com',
  });
  const notWords = /https?:\S+|\S*example\S*|\b[A-Z][A-Z\d]{1,4}\b/g;
  const { text } = await readPdf(bytes);
  expect(text).toContain('Клиент');
  expect(text.replace(notWords, '').match(/[A-Za-z]{2,}/g)).toBeNull();
});
