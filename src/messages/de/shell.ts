import type { Translation } from '../wording.ts';

export const shell: Translation<'shell'> = {
  skipToContent: 'Zum Inhalt springen',
  readMore: 'Mehr dazu',
  readMoreAbout: 'Mehr dazu: {event}',
  pauseBanner: 'Ankündigung anhalten',
  playBanner: 'Ankündigung abspielen',
  mainMenu: 'Hauptmenü',
  footerMenu: 'Fusszeile',
  language: 'Sprache',
  navigation: 'Navigation',
  openNavigation: 'Navigation öffnen',
  event: 'Anlass',
  register: 'Anmelden',
  copyright: '© {year} {firm}. Alle Rechte vorbehalten.',
  close: 'Schliessen',
  dismiss: 'Ausblenden',
  sample: 'Beispiel',
  offline: 'Sie sind offline',
  tryAgain: 'Erneut versuchen',
  returnHome: 'Zur Startseite',
  tryDashboard: 'KI-Dashboard ausprobieren',
  unavailable: {
    title: 'Diese Seite ist offline nicht verfügbar',
    lead: 'Sie ist auf diesem Gerät noch nicht gespeichert. Bitte versuchen Sie es erneut, sobald Sie Empfang haben.',
  },
  outdated: 'Die Website wurde aktualisiert. Bitte laden Sie die Seite neu.',
  error: {
    title: 'Unerwarteter Fehler!',
    failed: 'Die Seite konnte nicht angezeigt werden. Die technische Ursache steht unten.',
    late: 'Die Seite wurde nicht rechtzeitig geladen.',
  },
};
