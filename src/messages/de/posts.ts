import type { Translation } from '../wording.ts';

export const posts: Translation<'posts'> = {
  title: 'Einblicke',
  lead: 'Einblicke in die KI-Sicherheit: was in echten Systemen schiefgeht, warum, und wie man es testet.',
  category: 'Kategorie',
  categories: { Blog: 'Blog', 'Breach Brief': 'Fallbericht', All: 'Alle' },
  empty: 'In dieser Kategorie gibt es keine Beiträge.',
  tags: 'Schlagwörter',
  coFounders: 'Mitgründer',
  backToBlog: 'Zurück zum Blog',
  backToBriefs: 'Zurück zu den Fallberichten',
  contents: 'Inhalt',
  related: 'Verwandte Beiträge',
  closing: {
    title: 'Bereit für ein Audit Ihrer KI-Systeme?',
    text: 'Sie erhalten eine unabhängige Beurteilung und einen klaren, verlässlichen Bericht.',
  },
};
