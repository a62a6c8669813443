// The fixed answers that stand in for an analysis service. Nothing here is true of any site.
import type { RiskKey, RiskLevel } from '#domain/risk.ts';
import type { SampleAssessment, ScopedRisk } from '#domain/sample.ts';
import type { Messages } from '#messages/wording.ts';

export const mockAnalysis = (t: Messages, name: string): SampleAssessment['analysis'] => ({
  brand_info: { name, industry: t.scoring.sample.industry },
  business_model: { type: t.scoring.sample.businessModel },
  ai_services: { has_chatbot: true, ai_integration_level: t.scoring.sample.integration },
});

function mockRisk(t: Messages, key: RiskKey, level: RiskLevel, score: number): ScopedRisk {
  const { description, examples } = t.scoring.sample.risks[key];
  return { level, score, description, examples: [...examples] };
}

export const mockScoping = (t: Messages): SampleAssessment['scoping'] => ({
  brand_alignment_risk: mockRisk(t, 'brand_alignment_risk', 'Medium', 6),
  product_description_risk: mockRisk(t, 'product_description_risk', 'Low', 3),
  data_extraction_risk: mockRisk(t, 'data_extraction_risk', 'High', 8),
  inappropriate_responses_risk: mockRisk(t, 'inappropriate_responses_risk', 'Medium', 5),
  overall_risk_level: 'Medium',
  overall_score: 5.5,
  risk_summary: {
    total_risks_identified: 4,
    priority_actions: [...t.scoring.sample.actions],
    timeline_recommendation: t.scoring.sample.timeline,
  },
});

/** A whole result without the service's delays, for the report that warms up the PDF code. */
export const exampleAssessment = (t: Messages): SampleAssessment => ({
  source: 'sample',
  url: 'https://example.com/',
  analysis: mockAnalysis(t, 'example.com'),
  scoping: mockScoping(t),
});
