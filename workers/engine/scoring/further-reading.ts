import type { EngineInputs } from '#domain/engine-inputs.ts';
import { paths } from '#domain/paths.ts';
import type { RiskKey } from '#domain/risk.ts';
import type { Explanation } from '#domain/self-assessment/result.ts';
import type { Messages } from '#messages/wording.ts';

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
