// A real analysis service would replace the bodies of `analyse`, `scope` and `recall`.
import { toUnicode } from 'punycode/';
import * as durations from '#domain/durations.ts';
import type { AnalysisResult, SampleAssessment, ScopingResult } from '#domain/sample.ts';
import { wait } from '#domain/waiting.ts';
import type { Messages } from '#messages/wording.ts';
import { mockAnalysis, mockScoping } from './mock-data.ts';

function companyOf(t: Messages, url: string): string {
  try {
    const { protocol, hostname } = new URL(url);
    if (/^https?:$/.test(protocol) && hostname.includes('.')) {
      return toUnicode(hostname.replace(/\.$/, '').replace(/^www\.(?=.+\.)/, ''));
    }
  } catch {
    // Gets the same answer as any other unusable address.
  }
  throw new Error(t.scoring.sample.badAddress);
}

/** Takes a whole address, as `checkWebAddress` gives it. */
export async function analyse(t: Messages, url: string): Promise<AnalysisResult> {
  const analysis = mockAnalysis(t, companyOf(t, url));
  await wait(durations.mockAnswer);
  return { success: true, analysis_id: `analysis_${Date.now()}`, analysis };
}

export async function scope(
  t: Messages,
  _analysis: AnalysisResult['analysis'],
): Promise<ScopingResult> {
  await wait(durations.mockAnswer);
  return { success: true, scoping_id: `scoping_${Date.now()}`, scoping: mockScoping(t) };
}

/** What an earlier check of this address gave, for a visitor who comes back to it. */
export const recall = (t: Messages, url: string): SampleAssessment => ({
  source: 'sample',
  url,
  analysis: mockAnalysis(t, companyOf(t, url)),
  scoping: mockScoping(t),
});
