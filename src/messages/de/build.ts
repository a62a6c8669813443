import type { Translation } from '../wording.ts';

export const build: Translation<'build'> = {
  menus: {
    home: 'Start',
    services: 'Angebot',
    insights: 'Einblicke',
    about: 'Über uns',
    company: 'Unternehmen',
    clients: 'Unsere Kunden',
    methodology: 'Unsere Methodik',
    voices: 'Stimmen aus der Praxis',
    ourServices: 'Unser Angebot',
    principles: 'Unsere Grundsätze',
    audiences: 'Für wen wir arbeiten',
    reasons: 'Was für uns spricht',
    dashboard: 'KI-Dashboard',
    resources: 'Ressourcen',
    follow: 'Folgen Sie uns',
    linkedin: 'LinkedIn',
  },
  imprint: {
    title: 'Impressum',
    description: 'Wer diese Website betreibt: {legalName}.',
    operator: 'Verantwortlich für diese Website',
    contact: 'Kontakt',
    register: 'Unternehmens-Identifikationsnummer (UID)',
  },
  untranslated: {
    page: 'Diese Seite ist nur auf {language} verfügbar.',
    part: 'Teile dieser Seite sind nur auf {language} verfügbar.',
  },
  held: 'Einen Moment: Es geht weiter, sobald die Seite geladen ist.',
  anotherVersion: '{title} (andere Fassung)',
  eventDescription: '{name}: {summary}. {date}, {venue}.',
  readingTime: '{minutes} MIN.',
  feedTitle: 'Einblicke von {firm}',
};
