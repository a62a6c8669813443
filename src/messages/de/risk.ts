import type { Translation } from '../wording.ts';

export const risk: Translation<'risk'> = {
  levels: { Low: 'Gering', Medium: 'Mittel', High: 'Hoch', Critical: 'Kritisch' },
  dimensions: {
    brand_alignment_risk: 'Risiko für die Marke',
    product_description_risk: 'Risiko falscher Angaben',
    data_extraction_risk: 'Risiko von Datenabfluss',
    inappropriate_responses_risk: 'Risiko unangemessener Antworten',
  },
};
