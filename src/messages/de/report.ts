import type { Translation } from '../wording.ts';

export const report: Translation<'report'> = {
  title: 'Bericht zur KI-Sicherheit',
  titleFor: 'Bericht zur KI-Sicherheit: {company}',
  fileName: 'Bericht-KI-Sicherheit-{company}.pdf',
  unnamed: 'Unternehmen',
  cover: { id: 'Referenz', generated: 'Erstellt am', contact: 'Kontakt' },
  confidential: 'Vertraulich • Referenz {id}',
  page: 'Seite {number} von {pages}',
  summary: {
    title: 'Zusammenfassung',
    found: {
      one: '{count} Risiko in 4 zentralen Dimensionen erkannt.',
      other: '{count} Risiken in 4 zentralen Dimensionen erkannt.',
    },
    foundFromMedium: {
      one: '{count} Risiko ab Stufe «Mittel» in 4 zentralen Dimensionen erkannt.',
      other: '{count} Risiken ab Stufe «Mittel» in 4 zentralen Dimensionen erkannt.',
    },
    allEqual: 'Jede Dimension liegt bei {score}/10 ({level}).',
    highest: {
      one: 'Den höchsten Wert, {score}/10 ({level}), hat die Dimension «{dimensions}».',
      other: 'Den höchsten Wert, {score}/10 ({level}), haben diese Dimensionen: {dimensions}.',
    },
    overall: 'Der Gesamtwert beträgt {score}/10 ({level}).',
    averageHides:
      'Ein Durchschnitt verdeckt den schlimmsten Fall. Richten Sie sich deshalb nach dem höchsten Wert.',
    lowIsNotSafe: 'Ein tiefer Wert bedeutet nicht, dass nichts schiefgehen kann.',
    sampleCaveat:
      'Beispielergebnis: Ihre Website wurde nicht aufgerufen. Jede Adresse erhält dieselben Zahlen.',
  },
  highestRisk: 'Grösstes Risiko',
  overallScore: 'Gesamtwert',
  timeToAct: 'Frist zum Handeln',
  seePlan: 'Zum Massnahmenplan',
  dashboard: {
    title: 'Risikoübersicht',
    legend: 'Die Skala reicht bis 10. Je höher der Wert, desto grösser das Risiko.',
    paler: 'Hellere Felder gehen auf «Weiss nicht» zurück, das als ungünstigste Antwort zählt.',
    bar: 'Ein Balken mit 10 Feldern, davon {score} gefüllt',
  },
  plan: {
    title: 'Strategischer Massnahmenplan',
    order: 'Vorrangige Massnahmen in der empfohlenen Reihenfolge',
    effect: 'Wirkung',
    timeline: 'Empfohlene Frist: {timeline}',
  },
  afterPlan: {
    title: 'Werte nach der Umsetzung',
    basis: 'Neu berechnet, mit allen Massnahmen zusammen',
    now: 'Jetzt',
    after: 'Danach',
    online:
      'Öffnen Sie dieses Ergebnis online und kreuzen Sie Massnahmen an, um ihre Wirkung zu sehen',
  },
  toFindOut: { title: 'Was abzuklären ist', next: 'Beantworten Sie die Fragen danach erneut' },
  risks: {
    title: 'Die Risiken im Detail',
    examples: 'Beispiele für Risiken:',
    references: 'Verweise',
    article: 'Zum Weiterlesen',
    service: 'Unser Test dazu',
  },
  website: { title: 'Website-Analyse im Überblick', address: 'Adresse' },
  answers: { title: 'Ihre Antworten', unscored: 'Nicht bewertet', reopen: 'Erneut öffnen unter' },
  method: 'Methode',
  invitation:
    'Nur ein Test zeigt, wie sich ein System bei einem Angriff verhält. Erzählen Sie uns von Ihrem.',
  book: 'Termin buchen: {address}',
  errors: {
    fontMissing:
      'Die Schrift des Berichts konnte nicht geladen werden. Bitte versuchen Sie es erneut.',
    fontDamaged:
      'Die Schrift des Berichts konnte nicht gelesen werden. Bitte versuchen Sie es erneut.',
    cannotDraw:
      'Dieser Browser kann die Zeichen dieses Namens nicht darstellen. Bitte versuchen Sie es mit lateinischen Buchstaben.',
  },
};
