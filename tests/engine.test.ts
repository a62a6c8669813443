import { readFile } from 'node:fs/promises';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { leadAssessment, riskView } from '#domain/assessment.ts';
import { exampleAssessment } from '#workers/engine/mock-data.ts';
import { analyse, scope } from '#workers/engine/mock-service.ts';
import { firm, palette } from './support/firm.ts';
import { english } from './support/messages.ts';

describe('the mocked service', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  async function afterTheDelay<Result>(call: Promise<Result>) {
    const settled = vi.fn();
    void call.then(settled);
    await vi.advanceTimersByTimeAsync(1499);
    expect(settled).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(settled).toHaveBeenCalled();
    return call;
  }

  test.each([
    ['https://example.com/about', 'example.com'],
    ['https://www.example.com./', 'example.com'],
    ['https://www.example/', 'www.example'],
    ['https://xn--bcher-kva.example/', 'bücher.example'],
  ])('names the company at %s "%s", after 1.5 s', async (url, name) => {
    expect((await afterTheDelay(analyse(english, url))).analysis.brand_info?.name).toBe(name);
  });

  test.each(['', 'nope', 'https://nope', 'ftp://example.com'])('refuses %j', async (url) => {
    await expect(analyse(english, url)).rejects.toThrow(/^Please enter a valid URL$/);
  });

  test('gives the fixed scores after 1.5 s', async () => {
    const { scoping } = await afterTheDelay(scope(english, {}));
    const assessment = { ...exampleAssessment(english), scoping };
    expect(riskView(english, assessment)).toMatchObject({
      dimensions: [
        { level: 'Medium', score: 6 },
        { level: 'Low', score: 3 },
        { level: 'High', score: 8 },
        { level: 'Medium', score: 5 },
      ],
      worst: { key: 'data_extraction_risk' },
      overall: { text: '5.5', level: 'Medium' },
      totalRisks: 4,
      timeline: '3-6 months',
    });
    expect(leadAssessment(english, assessment)).toMatchObject({
      url: 'https://example.com/',
      overall: 5.5,
    });
  });
});

describe('loading the report kit', () => {
  const request = { assessment: exampleAssessment(english), companyName: 'Acme', siteUrl: '' };
  const context = { t: english, inputsUrl: '/inputs.json' };
  const fromDisk = async (url: URL) => new Response(await readFile(url));
  const fetchFont = vi.fn(fromDisk);
  const freshLoader = async () => (await import('#workers/engine/report-kit.ts')).loadReportKit;

  beforeEach(async () => {
    vi.resetModules();
    fetchFont.mockReset();
    const inputs = async () => Response.json({ firm, palette, articles: {} });
    vi.stubGlobal('fetch', (url) => (url === context.inputsUrl ? inputs() : fetchFont(url)));
  });

  afterEach(() => {
    vi.doUnmock('jspdf');
    vi.unstubAllGlobals();
  });

  test('fetches each font once, however many reports are written', async () => {
    const load = await freshLoader();
    for (const write of await Promise.all([load(context), load(context)])) {
      const { bytes, fileName } = await write(english, request);
      expect(Buffer.from(bytes).toString('latin1', 0, 5)).toBe('%PDF-');
      expect(fileName).toBe('AI-Safety-Report-Acme.pdf');
    }
    expect(fetchFont).toHaveBeenCalledTimes(2);
  });

  test.each([
    ['missing', async () => new Response('', { status: 404 })],
    ['unreachable', () => Promise.reject(new TypeError('Failed to fetch'))],
    ['a web page', async () => new Response('<!doctype html><title>Home</title>')],
    ['empty', async () => new Response('')],
    ['cut short', async (url: URL) => new Response((await readFile(url)).subarray(0, 9000))],
  ])('fails plainly when a font is %s, and works on the next try', async (_, answer) => {
    const load = await freshLoader();
    fetchFont.mockImplementationOnce(answer);
    await expect(load(context)).rejects.toMatchObject({
      name: 'Error',
      message: expect.stringContaining('font could not be'),
    });
    await expect(load(context)).resolves.toBeTypeOf('function');
  });

  test.each([
    ['PdfLibraryLoadError', 'does not load', () => Promise.reject(new Error('Gone'))],
    ['PdfLibraryMissingError', 'lacks its export', () => ({ jsPDF: undefined })],
  ])('gives %s when the library %s, even if the fonts fail too', async (name, _, library) => {
    vi.doMock('jspdf', library);
    fetchFont.mockRejectedValue(new TypeError('Failed to fetch'));
    await expect((await freshLoader())(context)).rejects.toMatchObject({ name });
  });
});
