import { expose, transfer } from 'comlink';
import type { Published, Verdict } from '#domain/attestation.ts';
import type { Report, ReportRequest } from '#domain/report.ts';
import type { Answers } from '#domain/self-assessment/questions.ts';
import type { Previews, SelfAssessment } from '#domain/self-assessment/result.ts';
import { site, type SiteData } from '#domain/site.ts';
import { addMessages, t, type Messages } from '#messages/wording.ts';
import { loadInputs } from './inputs.ts';
import { analyse, recall, scope } from './mock-service.ts';
import { loadReportKit } from './report-kit.ts';

type Verifier = typeof import('./attestations/verifier.ts');

const loadVerifier = (): Promise<Verifier> => import('./attestations/verifier.ts');

const engine = {
  /** Comes before the first call, and again when the page has loaded more messages. */
  setUp(siteData: SiteData, messages: Messages): void {
    Object.assign(site, siteData);
    addMessages(messages);
    // A process's first use of Intl is slow, so it happens here and not while the page draws a result.
    new Intl.PluralRules(t.language.locale).select(0);
    (0).toLocaleString(t.language.locale);
  },

  analyse,
  scope,
  recall,

  async assessAnswers(answers: Answers): Promise<[SelfAssessment, Previews]> {
    const [scoring] = await Promise.all([import('./scoring/assess.ts'), loadInputs()]);
    const assessment = scoring.assessAnswers(answers);
    return [assessment, scoring.previewsOf(answers, assessment.result?.plan ?? [])];
  },

  async loadVerifier(): Promise<void> {
    await loadVerifier();
  },

  judge: async (text: string, published: Published | undefined, now: number): Promise<Verdict> =>
    (await loadVerifier()).judge(text, published, now),

  sha256Of: async (file: Blob): Promise<string> => (await loadVerifier()).sha256Of(file),

  async loadReportKit(): Promise<void> {
    await loadReportKit();
  },

  async createReport(request: ReportRequest): Promise<Report> {
    const writeReport = await loadReportKit();
    const report = await writeReport(request);
    return transfer(report, [report.bytes]);
  },
};

export type Engine = typeof engine;

expose(engine);
