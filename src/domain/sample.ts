// The shapes that an analysis service answers in. Today a mock in the engine stands in for it.
import type { Messages } from '#messages/wording.ts';
import type { RiskKey, RiskLevel } from './risk.ts';

export interface AnalysisResult {
  success: boolean;
  analysis_id: string;
  analysis: {
    brand_info?: { name?: string; industry?: string };
    business_model?: { type?: string };
    ai_services?: { has_chatbot?: boolean; ai_integration_level?: string };
  };
}

export interface ScopedRisk {
  level: RiskLevel;
  score: number;
  description: string;
  examples: string[];
}

export interface ScopingResult {
  success: boolean;
  scoping_id: string;
  scoping: Record<RiskKey, ScopedRisk> & {
    overall_risk_level: RiskLevel;
    overall_score: number;
    risk_summary: {
      total_risks_identified: number;
      priority_actions: string[];
      timeline_recommendation: string;
    };
  };
}

export interface SampleAssessment {
  source: 'sample';
  url: string;
  analysis: AnalysisResult['analysis'];
  scoping: ScopingResult['scoping'];
}

/** The Website Analysis Summary, as label and value. */
export function websiteSummary(t: Messages, { analysis }: SampleAssessment): [string, string][] {
  const words = t.results.website;
  const hasChatbot = analysis.ai_services?.has_chatbot;
  const rows: [string, string | undefined][] = [
    [words.company, analysis.brand_info?.name],
    [words.industry, analysis.brand_info?.industry],
    [words.businessModel, analysis.business_model?.type],
    [words.hasChatbot, hasChatbot === undefined ? undefined : hasChatbot ? words.yes : words.no],
    [words.integration, analysis.ai_services?.ai_integration_level],
  ];
  return rows.map(([label, value]) => [label, value || words.missing]);
}
