import type { Translation } from '../wording.ts';

export const dashboard: Translation<'dashboard'> = {
  title: 'Dashboard für KI-Sicherheit',
  lead: 'Ein spielerischer Schnellcheck. Echte KI-Systeme lassen Sie besser von Fachleuten testen.',
  steps: {
    label: 'Schritte der Beurteilung',
    names: { input: 'Adresse', analyzing: 'Analyse', scoping: 'Einstufung', completed: 'Ergebnis' },
    done: '{step}{unseen|, abgeschlossen}',
    current: 'Schritt {number} von {count}: {step}',
  },
  address: {
    title: 'Geben Sie die Adresse Ihrer Website ein',
    label: 'Adresse der Website',
    placeholder: 'https://example.com',
    empty: 'Bitte geben Sie die Adresse einer Website ein',
    invalid: 'Bitte geben Sie eine gültige Adresse ein (z. B. example.com)',
    tooLong: 'Bitte kürzen Sie die Adresse auf {limit} Zeichen (derzeit {length})',
    start: {
      phone: 'Check starten',
      tablet: 'Beurteilung starten',
      desktop: 'KI-Beurteilung starten',
    },
    starting: { phone: 'Startet...', wider: 'Analyse läuft...' },
    needsScript: 'Der Check läuft in Ihrem Browser und braucht deshalb JavaScript.',
    note: 'Sie sehen ein Beispielergebnis, das für jede Adresse gleich ist: Ihre Website wird nicht aufgerufen.',
  },
  progress: 'Fortschritt',
  duration: 'Das dauert meist 30 bis 60 Sekunden',
  analyzing: {
    title: 'Website wird analysiert...',
    text: 'Unsere KI analysiert den Aufbau Ihrer Website, ihre KI-Dienste und Ihr Geschäftsmodell.',
    captions: [
      'Aufbau der Website wird erfasst...',
      'KI-Integrationen werden gesucht...',
      'Inhalte werden analysiert...',
      'Geschäftsmodell wird ausgewertet...',
    ],
    done: 'Analyse der Website abgeschlossen!',
    failed: 'Analyse fehlgeschlagen: {reason}',
  },
  scoping: {
    title: 'Risiken werden eingestuft...',
    text: 'Beurteilt werden die KI-Risiken für die Marke, den Umgang mit Daten und die Richtigkeit der Antworten.',
    captions: [
      'Risiken für die Marke werden bewertet...',
      'Risiken von Datenabfluss werden geprüft...',
      'Richtigkeit der Antworten wird analysiert...',
      'Bericht wird erstellt...',
    ],
    done: 'Einstufung der Risiken abgeschlossen!',
    failed: 'Einstufung fehlgeschlagen: {reason}',
  },
  tryLater: 'Bitte versuchen Sie es später erneut',
  complete: 'Beurteilung abgeschlossen!',
  loading: 'Wird geladen...',
  self: {
    offer: 'In 12 Fragen zum eigenen Ergebnis',
    note: 'Rund drei Minuten. Funktioniert offline und ohne E-Mail-Adresse.',
    failed: 'Die Fragen konnten nicht geladen werden. Bitte prüfen Sie Ihre Verbindung.',
  },
};
