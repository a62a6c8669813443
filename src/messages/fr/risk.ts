import type { Translation } from '../wording.ts';

export const risk: Translation<'risk'> = {
  levels: { Low: 'Faible', Medium: 'Moyen', High: 'Élevé', Critical: 'Critique' },
  dimensions: {
    brand_alignment_risk: 'Risque d’image',
    product_description_risk: 'Risque d’information erronée',
    data_extraction_risk: 'Risque d’extraction de données',
    inappropriate_responses_risk: 'Risque de réponses inappropriées',
  },
};
