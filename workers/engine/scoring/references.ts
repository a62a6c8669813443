// What a risk or an action relates to: published items, clauses, and our own pages.
import { swissSources } from '#domain/ai-act/law.ts';
import type { Reference } from '#domain/assessment.ts';
import type { EngineInputs } from '#domain/engine-inputs.ts';
import { paths } from '#domain/paths.ts';
import type { RiskKey } from '#domain/risk.ts';
import type { QuestionId } from '#domain/self-assessment/questions.ts';
import type { Explanation } from '#domain/self-assessment/result.ts';
import type { Messages } from '#messages/wording.ts';
import { cite } from '../ai-act/cite.ts';

type ReferenceName = keyof Messages['scoring']['references'];

// A commit, since the branch is still edited and its files are renamed when entries are renumbered.
const owaspEdition = '657afd1ec5f5c4d6dfe8efb672b94d2298a47b41';

const owasp = (file: string): string =>
  `https://github.com/GenAI-Security-Project/GenAI-LLM-Top10/blob/${owaspEdition}/2026/final/${file}.md`;
const atlas = (id: string): string => `https://atlas.mitre.org/techniques/${id}`;
const nistProfile = 'https://doi.org/10.6028/NIST.AI.600-1';
const nistFramework = 'https://doi.org/10.6028/NIST.AI.100-1';

const referenceUrls = (t: Messages): Record<ReferenceName, string> => ({
  promptInjection: owasp('LLM01_PromptInjection'),
  disclosure: owasp('LLM02_SensitiveInformationDisclosure'),
  excessiveAgency: owasp('LLM03_ExcessiveAgency'),
  consumption: owasp('LLM06_UnboundedConsumption'),
  misinformation: owasp('LLM07_Misinformation'),
  hiddenContext: owasp('LLM08_HiddenContextExposure'),
  outputHandling: owasp('LLM10_ImproperOutputHandling'),
  reputation: atlas('AML.T0048.001'),
  indirectInjection: atlas('AML.T0051.001'),
  toolInvocation: atlas('AML.T0053'),
  jailbreak: atlas('AML.T0054'),
  rendering: atlas('AML.T0077'),
  serviceData: atlas('AML.T0085'),
  exfiltration: atlas('AML.T0086'),
  toolPoisoning: atlas('AML.T0110'),
  confabulation: nistProfile,
  harmfulContent: nistProfile,
  privacy: nistProfile,
  bias: nistProfile,
  measure: nistFramework,
  manage: nistFramework,
  highRisk: cite(t, '6').url,
});

const related: Record<RiskKey | QuestionId, ReferenceName[]> = {
  brand_alignment_risk: ['promptInjection', 'excessiveAgency', 'reputation'],
  product_description_risk: ['misinformation', 'confabulation'],
  data_extraction_risk: ['disclosure', 'indirectInjection', 'exfiltration', 'privacy'],
  inappropriate_responses_risk: ['jailbreak', 'harmfulContent', 'bias', 'highRisk'],
  1: ['consumption'],
  2: ['misinformation'],
  3: ['disclosure'],
  4: ['promptInjection', 'indirectInjection', 'toolPoisoning'],
  5: ['excessiveAgency', 'toolInvocation'],
  6: ['highRisk'],
  7: ['misinformation', 'confabulation'],
  8: ['disclosure', 'hiddenContext', 'serviceData'],
  9: ['excessiveAgency', 'outputHandling', 'rendering', 'exfiltration'],
  10: ['jailbreak', 'harmfulContent'],
  11: ['measure', 'bias'],
  12: ['manage'],
};

/** For a dimension, or for a question's action. */
export const referencesFor = (t: Messages, subject: RiskKey | QuestionId): Reference[] =>
  related[subject].map((name) => ({
    label: t.scoring.references[name],
    url: referenceUrls(t)[name],
  }));

type ClauseName = keyof Messages['scoring']['clauses'];

const iso = 'https://www.iso.org/standard/42001';

const clauseUrls = (t: Messages): Record<ClauseName, string> => ({
  roles: iso,
  data: iso,
  impact: iso,
  validation: iso,
  monitoring: iso,
  intendedUse: iso,
  suppliers: iso,
  oversight: cite(t, '14').url,
  robustness: cite(t, '15').url,
  governance: swissSources.finma,
  tests: swissSources.finma,
});

/** The clause of a standard or a rule that an action serves. One with no close match has none. */
const matching: Partial<Record<QuestionId, ClauseName[]>> = {
  2: ['intendedUse'],
  3: ['data'],
  4: ['suppliers', 'robustness'],
  6: ['impact', 'oversight'],
  7: ['robustness'],
  8: ['robustness'],
  9: ['oversight'],
  11: ['validation', 'tests'],
  12: ['roles', 'monitoring', 'oversight', 'governance'],
};

export const clausesFor = (t: Messages, id: QuestionId): Reference[] =>
  (matching[id] ?? []).map((name) => ({
    label: t.scoring.clauses[name],
    url: clauseUrls(t)[name],
  }));

const services: Record<RiskKey, keyof Messages['scoring']['services']> = {
  brand_alignment_risk: 'robustness',
  product_description_risk: 'robustness',
  data_extraction_risk: 'safety',
  inappropriate_responses_risk: 'fairness',
};

/** Where a dimension sends the reader. There may be no post for it. */
export function furtherReading(
  t: Messages,
  key: RiskKey,
  articles: EngineInputs['articles'],
): Pick<Explanation, 'article' | 'service'> {
  const article = articles[key];
  return {
    service: { title: t.scoring.services[services[key]], path: `${paths.services}#assessment` },
    ...(article && { article }),
  };
}
