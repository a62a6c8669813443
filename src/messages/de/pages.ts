import type { Translation } from '../wording.ts';

export const home: Translation<'home'> = {
  eyebrow: 'Unabhängige KI-Audits und Testate',
  book: 'Termin buchen',
  finding: { label: 'Beispielbefund', attack: 'Angriff.', result: 'Ergebnis.', fix: 'Korrektur.' },
  deliverables: 'Was wir leisten',
  principles: 'Unsere Grundsätze',
  audiences: 'Für wen wir arbeiten',
  moreDetails: 'Mehr erfahren',
  reasons: 'Was für uns spricht',
  position: '{number} von {count}',
  reasonControls: {
    role: 'Karussell',
    name: 'Gründe',
    show: 'Grund {number} anzeigen',
    previous: 'Vorheriger Grund',
    next: 'Nächster Grund',
    pause: 'Gründe anhalten',
    play: 'Gründe abspielen',
  },
  voices: 'Stimmen aus der Praxis',
  quotation: '«{quote}»',
  voiceControls: {
    role: 'Karussell',
    name: 'Kundenstimmen',
    show: 'Kundenstimme {number} anzeigen',
    previous: 'Vorherige Kundenstimme',
    next: 'Nächste Kundenstimme',
    pause: 'Kundenstimmen anhalten',
    play: 'Kundenstimmen abspielen',
  },
};

export const about: Translation<'about'> = {
  title: 'Über uns',
  story: 'Unsere Geschichte',
  biography: 'Biografie',
  biographyOf: 'Biografie: {name}',
  linkedin: 'LinkedIn',
  linkedinOf: 'LinkedIn: {name}',
};

export const services: Translation<'services'> = {
  title: 'Angebot',
  exampleAttestation: 'Mustertestat',
  assessment: 'Beurteilung der Sicherheit generativer KI',
  clients: 'Unsere Kunden',
  methodology: 'Unsere Methodik',
  youGive: 'Sie liefern',
  youGet: 'Sie erhalten',
  questions: 'Bevor Sie sich entscheiden',
};

export const event: Translation<'event'> = {
  ended: 'Dieser Anlass ist vorbei',
  join: 'Am Anlass teilnehmen',
  addToCalendar: 'In den Kalender',
  speakers: 'Referierende',
  about: 'Über den Anlass',
  announcement: 'Besondere Ankündigung',
  learnMore: 'Mehr über {product}',
  agenda: 'Programm',
};

export const document: Translation<'document'> = { updated: 'Stand: {date}' };

export const notFound: Translation<'notFound'> = {
  name: 'Seite nicht gefunden',
  title: 'Hoppla! Seite nicht gefunden',
  lead: 'Vielleicht enthält die Adresse einen Tippfehler, oder die Seite wurde verschoben.',
  post: { title: 'Beitrag nicht gefunden', lead: 'Den gesuchten Beitrag gibt es nicht.' },
};
