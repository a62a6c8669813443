import type { Translation } from '../wording.ts';

export const posts: Translation<'posts'> = {
  title: 'Analyses',
  lead: 'Nos analyses sur la sécurité de l’IA : ce qui déraille dans les systèmes réels, pourquoi, et comment le tester.',
  category: 'Catégorie',
  categories: { Blog: 'Blog', 'Breach Brief': 'Fiche incident', All: 'Tout' },
  empty: 'Aucun article dans cette catégorie.',
  tags: 'Mots-clés',
  coFounders: 'Cofondateurs',
  backToBlog: 'Retour au blog',
  backToBriefs: 'Retour aux fiches incident',
  contents: 'Sommaire',
  related: 'À lire aussi',
  closing: {
    title: 'Et si vous faisiez auditer vos systèmes d’IA ?',
    text: 'Obtenez une évaluation indépendante et un rapport clair, digne de confiance.',
  },
};
