import type { EngineInputs } from '#domain/engine-inputs.ts';
import { paths } from '#domain/paths.ts';
import type { RiskKey } from '#domain/risk.ts';
import type { Explanation } from '#domain/self-assessment/result.ts';
import type { Messages } from '#messages/wording.ts';

export const leadsTo: Record<
  RiskKey,
  { slug: string; service: keyof Messages['scoring']['services'] }
> = {
  brand_alignment_risk: { slug: 'breach-brief-one-dollar-suv', service: 'robustness' },
  product_description_risk: { slug: 'breach-brief-fake-delivery', service: 'robustness' },
  data_extraction_risk: { slug: 'security-for-the-agentic-era', service: 'safety' },
  inappropriate_responses_risk: { slug: 'breach-brief-salary-bias', service: 'fairness' },
};

/** Where a dimension sends the reader. An article that the owner has removed is left out. */
export function furtherReading(
  t: Messages,
  key: RiskKey,
  articles: EngineInputs['articles'],
): Pick<Explanation, 'article' | 'service'> {
  const { slug, service } = leadsTo[key];
  const title = articles[slug];
  return {
    service: { title: t.scoring.services[service], path: `${paths.services}#assessment` },
    ...(title && { article: { slug, title } }),
  };
}
