export const riskLevels = ['Low', 'Medium', 'High', 'Critical'] as const;
export type RiskLevel = (typeof riskLevels)[number];

/** The four dimensions, in the order that they are shown and that ties are settled in. */
export const riskKeys = [
  'brand_alignment_risk',
  'product_description_risk',
  'data_extraction_risk',
  'inappropriate_responses_risk',
] as const;
export type RiskKey = (typeof riskKeys)[number];

/** The whole scores, out of 10, that each level covers. */
export const riskBands: Record<RiskLevel, { from: number; to: number }> = {
  Low: { from: 0, to: 3 },
  Medium: { from: 4, to: 6 },
  High: { from: 7, to: 8 },
  Critical: { from: 9, to: 10 },
};

/** A mean is rounded half up before it is placed. */
export const levelOf = (score: number): RiskLevel =>
  riskLevels.find((level) => Math.round(score) <= riskBands[level].to) ?? 'Critical';
