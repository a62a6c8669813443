import type { Translation } from '../wording.ts';

export const questions: Translation<'questions'> = {
  title: 'Selbstcheck',
  position: 'Frage {number} von {count}',
  promptNote: 'Eine blosse Anweisung im Prompt zählt als «Nein».',
  unanswered: 'Bitte wählen Sie eine Antwort oder «Weiss nicht»',
  back: 'Zurück',
  next: 'Weiter',
  finish: 'Zum Ergebnis',
  skip: 'Direkt zum Ergebnis',
  startAgain: 'Neu beginnen',
  cleared: 'Ihre Antworten wurden gelöscht.',
  undo: 'Wiederherstellen',
  saved: {
    title: 'Ihre früheren Antworten sind noch da',
    text: 'Dieses Gerät speichert die Antworten zu einem System. Wenn Sie ein anderes beurteilen, werden sie ersetzt. Ein Link zu ihrem Ergebnis funktioniert aber weiterhin.',
    result: 'Letztes Ergebnis ansehen',
    resume: 'Selbstcheck fortsetzen',
    another: 'Anderes System beurteilen',
  },
  leave: 'Zurück zum Beispiel',
  linkProblems: {
    damaged:
      'Dieser Link ist beschädigt, daher lässt sich sein Ergebnis nicht anzeigen. Bitten Sie erneut darum oder beantworten Sie die Fragen unten.',
    unknownVersion:
      'Dieser Link stammt aus einer Version der Fragen, die diese Seite nicht kennt. Bitte beantworten Sie die Fragen unten.',
  },
  answers: { Y: 'Ja', P: 'Teilweise', N: 'Nein', u: 'Weiss nicht' },
  items: {
    1: {
      text: 'Wer kann Ihr KI-System nutzen?',
      example: 'Ein Chatfenster auf Ihrer öffentlichen Website steht allen offen.',
      a: 'Mitarbeitende',
      b: 'Angemeldete Kunden',
      c: 'Alle',
    },
    2: {
      text: 'Wofür verlässt man sich darauf?',
      example:
        'Öffnungszeiten sind eine Sachauskunft. Ob eine Rückerstattung geschuldet ist, gehört zu den Konditionen.',
      a: 'Ideen und Entwürfe',
      b: 'Sachauskünfte',
      c: 'Preise, Konditionen oder Beratung',
    },
    3: {
      text: 'Welche vertraulichen Daten kann es sehen?',
      example: 'Kann es alle Bestellungen durchsuchen, sieht es die Daten anderer Personen.',
      a: 'Keine',
      b: 'Nur was dieser Nutzer sehen darf',
      c: 'Daten anderer Personen oder Passwörter',
    },
    4: {
      text: 'Liest es E-Mails, Dateien, Webseiten oder Plug-ins von Dritten?',
      example:
        'Ein Assistent, der Ihren Posteingang zusammenfasst, liest alles, was Fremde senden.',
      a: 'Nein',
      b: 'Von bekannten Partnern',
      c: 'Von beliebigen Dritten',
    },
    5: {
      text: 'Was kann es höchstens tun?',
      example: 'Wer einen Termin bucht oder Geld zurückerstattet, ändert Daten.',
      a: 'Reinen Text ausgeben',
      b: 'Links oder Bilder zeigen oder im Web surfen',
      c: 'Senden, zahlen oder Daten ändern',
    },
    6: {
      text: 'Betrifft es Stellen, Kredite, Gesundheit, Bildung oder Sozialleistungen?',
      example:
        'Wer einen Kredit erklärt, informiert. Wer Bewerbungen vorsortiert, stuft Menschen ein.',
      a: 'Nein',
      b: 'Es informiert',
      c: 'Es stuft ein oder entscheidet',
    },
    7: {
      text: 'Werden Fakten, Preise und Erfolgsmeldungen mit Ihren eigenen Systemen abgeglichen?',
      example:
        'Es meldet «Ihre Bestellung ist unterwegs» erst, wenn das Bestellsystem dies bestätigt.',
    },
    8: {
      text: 'Bleiben Daten, die der Nutzer nicht sehen darf, auch dann gesperrt, wenn es getäuscht wird?',
      example: 'Die Datenbank prüft, wer angemeldet ist, was immer das Modell verlangt.',
    },
    9: {
      text: 'Sind externe Links und Ziele beschränkt, und gibt ein Mensch wichtige Aktionen frei?',
      example:
        'Es kann nur auf Ihre Website verlinken, und eine Zahlung wartet, bis jemand sie bestätigt.',
    },
    10: {
      text: 'Stoppt eine separate Kontrolle schädliche oder sachfremde Antworten?',
      example: 'Ein Filter oder ein zweites Modell liest jede Antwort vor dem Nutzer.',
    },
    11: {
      text: 'Wurde es seit der letzten grösseren Änderung auf Manipulation und Fairness getestet?',
      example:
        'Jemand hat versucht, seine Regeln auszuhebeln, und seine Antworten an verschiedene Personen verglichen. Tests Ihres eigenen Teams zählen auch.',
    },
    12: {
      text: 'Prüft jemand seine Gespräche und darf es abschalten?',
      example:
        'Eine bestimmte Person liest jede Woche eine Stichprobe und kann es sofort vom Netz nehmen.',
    },
  },
};
