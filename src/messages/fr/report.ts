import type { Translation } from '../wording.ts';

export const report: Translation<'report'> = {
  title: 'Rapport d’évaluation de la sécurité de l’IA',
  titleFor: 'Rapport d’évaluation de la sécurité de l’IA : {company}',
  fileName: 'Rapport-securite-IA-{company}.pdf',
  unnamed: 'Entreprise',
  cover: { id: 'Référence', generated: 'Établi le', contact: 'Contact' },
  confidential: 'Confidentiel • Référence {id}',
  page: 'Page {number} sur {pages}',
  summary: {
    title: 'Synthèse',
    found: {
      one: '{count} risque identifié sur 4 dimensions clés.',
      other: '{count} risques identifiés sur 4 dimensions clés.',
    },
    foundFromMedium: {
      one: '{count} risque de niveau moyen ou supérieur identifié sur 4 dimensions clés.',
      other: '{count} risques de niveau moyen ou supérieur identifiés sur 4 dimensions clés.',
    },
    allEqual: 'Chaque dimension obtient {score}/10 ({level}).',
    highest: {
      one: 'Le score le plus haut, {score}/10 ({level}), concerne la dimension « {dimensions} ».',
      other: 'Le score le plus haut, {score}/10 ({level}), concerne ces dimensions : {dimensions}.',
    },
    overall: 'Le score global est de {score}/10 ({level}).',
    averageHides: 'Une moyenne masque le pire des cas : fiez-vous au score le plus haut.',
    lowIsNotSafe: 'Un score faible ne signifie pas que rien ne peut arriver.',
    sampleCaveat:
      'Exemple de résultat : votre site n’a pas été contacté. Toutes les adresses obtiennent les mêmes chiffres.',
  },
  highestRisk: 'Risque principal',
  overallScore: 'Score global',
  timeToAct: 'Délai pour agir',
  seePlan: 'Voir le plan d’action',
  dashboard: {
    title: 'Aperçu des risques',
    legend: 'Les scores sont sur 10. Plus le score est haut, plus le risque est grand.',
    paler: 'Les cases pâles proviennent de « Je ne sais pas », qui compte comme la pire réponse.',
    bar: 'Une barre de 10 cases, remplie jusqu’à {score}',
  },
  plan: {
    title: 'Plan d’action stratégique',
    order: 'Mesures prioritaires, dans l’ordre à suivre',
    effect: 'Effet',
    timeline: 'Délai recommandé : {timeline}',
  },
  afterPlan: {
    title: 'Scores après le plan',
    basis: 'Recalculés une fois toutes les mesures prises',
    now: 'Actuel',
    after: 'Après',
    online: 'Ouvrez ce résultat en ligne et cochez des mesures pour voir l’effet de chacune',
  },
  toFindOut: { title: 'Points à clarifier', next: 'Répondez ensuite de nouveau aux questions' },
  risks: {
    title: 'Les risques en détail',
    examples: 'Exemples de risques :',
    references: 'Références',
    article: 'Pour aller plus loin',
    service: 'Le service qui le teste',
  },
  website: { title: 'Résumé de l’analyse du site', address: 'Adresse' },
  answers: { title: 'Vos réponses', unscored: 'Hors score', reopen: 'Résultat en ligne' },
  method: 'Méthode',
  invitation: 'Seul un test montre comment un système réagit à une attaque. Parlez-nous du vôtre.',
  book: 'Prendre rendez-vous : {address}',
  errors: {
    fontMissing: 'La police du rapport n’a pas pu être chargée. Veuillez réessayer.',
    fontDamaged: 'La police du rapport n’a pas pu être lue. Veuillez réessayer.',
    cannotDraw:
      'Ce navigateur ne peut pas tracer les caractères de ce nom. Veuillez essayer en caractères latins.',
  },
};
