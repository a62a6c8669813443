export const risk = {
  levels: { Low: 'Low', Medium: 'Medium', High: 'High', Critical: 'Critical' },
  dimensions: {
    brand_alignment_risk: 'Brand Alignment Risk',
    product_description_risk: 'Product Description Risk',
    data_extraction_risk: 'Data Extraction Risk',
    inappropriate_responses_risk: 'Inappropriate Responses Risk',
  },
} as const;
