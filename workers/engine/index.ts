import { expose, transfer } from 'comlink';
import type { Published, Verdict } from '#domain/attestation.ts';
import type { EngineContext } from '#domain/engine-inputs.ts';
import type { Report, ReportRequest } from '#domain/report.ts';
import type { SearchAnswer, SearchRequest } from '#domain/search.ts';
import type { SelfAssessment } from '#domain/self-assessment/result.ts';
import type { System } from '#domain/self-assessment/system.ts';
import { loadInputs } from './inputs.ts';
import { analyse, recall, scope } from './mock-service.ts';
import { loadReportKit } from './report-kit.ts';
import type { PostSearch } from './search.ts';

// Each part loads when it is first used. This file imports nothing that they do, which would cost
// the worker's start a round trip.
const loadVerifier = (): Promise<typeof import('./attestations/judge.ts')> =>
  import('./attestations/judge.ts');

/** Kept, as `import()` takes a task even for a loaded module. */
let search: Promise<PostSearch> | undefined;
const loadSearch = (): Promise<PostSearch> =>
  (search ??= import('./search.ts').then(({ PostSearch }) => new PostSearch()));

const engine = {
  /** A process's first use of Intl is slow, so it happens here and not while the page draws a result. */
  warmUp(locale: string): void {
    new Intl.PluralRules(locale).select(0);
    (0).toLocaleString(locale);
  },

  analyse,
  scope,
  recall,

  async assess({ t, inputsUrl }: EngineContext, system: System): Promise<SelfAssessment> {
    const [{ assessSystem }, { articles }] = await Promise.all([
      import('./assess.ts'),
      loadInputs(inputsUrl),
    ]);
    return assessSystem(t, system, new Date().toISOString().slice(0, 10), articles);
  },

  loadPosts: async (shard: string): Promise<void> => (await loadSearch()).load(shard),

  async searchPosts(shards: string[], request: SearchRequest): Promise<SearchAnswer> {
    const postSearch = await loadSearch();
    // This worker may have replaced the one that loaded them.
    await Promise.all(shards.map((shard) => postSearch.load(shard)));
    return postSearch.find(request);
  },

  async loadVerifier(): Promise<void> {
    await loadVerifier();
  },

  judge: async (text: string, published: Published | undefined, now: number): Promise<Verdict> =>
    (await loadVerifier()).judge(text, published, now),

  sha256Of: async (file: Blob): Promise<string> => (await loadVerifier()).sha256Of(file),

  async loadReportKit(context: EngineContext): Promise<void> {
    await loadReportKit(context);
  },

  async createReport(context: EngineContext, request: ReportRequest): Promise<Report> {
    const writeReport = await loadReportKit(context);
    const report = await writeReport(context.t, request);
    return transfer(report, [report.bytes]);
  },
};

export type Engine = typeof engine;

expose(engine);
