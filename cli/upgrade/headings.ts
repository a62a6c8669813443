/** The headings and labels of Home, About and Services, by their keys in the messages of format 2. */
export const headings = {
  'home.eyebrow': {
    en: 'Independent AI audit and attestation',
    fr: 'Audit et attestation indépendants de l’IA',
    de: 'Unabhängige KI-Audits und Testate',
  },
  'home.book': { en: 'Book a Meeting', fr: 'Prendre rendez-vous', de: 'Termin buchen' },
  'home.aiAct': {
    en: 'What does the EU AI Act ask of you?',
    fr: 'Qu’exige de vous le règlement sur l’IA ?',
    de: 'Was verlangt die KI-Verordnung?',
  },
  'home.deliverables': {
    en: 'What We Deliver',
    fr: 'Ce que nous apportons',
    de: 'Was wir leisten',
  },
  'home.principles': { en: 'Our Core Principles', fr: 'Nos principes', de: 'Unsere Grundsätze' },
  'home.audiences': {
    en: 'Who We Serve',
    fr: 'À qui nous nous adressons',
    de: 'Für wen wir arbeiten',
  },
  'home.moreDetails': { en: 'More details', fr: 'En savoir plus', de: 'Mehr erfahren' },
  'home.reasons': {
    en: 'Why Work With Us',
    fr: 'Pourquoi nous choisir',
    de: 'Was für uns spricht',
  },
  'home.voices': {
    en: 'Voices from Industry Leaders',
    fr: 'Paroles de dirigeants',
    de: 'Stimmen aus der Praxis',
  },
  'about.title': { en: 'About Us', fr: 'À propos', de: 'Über uns' },
  'about.story': { en: 'Our Story', fr: 'Notre histoire', de: 'Unsere Geschichte' },
  'services.title': { en: 'Services', fr: 'Services', de: 'Angebot' },
  'services.exampleAttestation': {
    en: 'Example attestation',
    fr: 'Exemple d’attestation',
    de: 'Mustertestat',
  },
  'services.assessment': {
    en: 'GenAI Security & Safety Assessment',
    fr: 'Évaluation de la sécurité de l’IA générative',
    de: 'Beurteilung der Sicherheit generativer KI',
  },
  'services.clients': { en: 'Our Clients', fr: 'Nos clients', de: 'Unsere Kunden' },
  'services.methodology': { en: 'Our Methodology', fr: 'Notre méthode', de: 'Unsere Methodik' },
  'services.questions': {
    en: 'Before You Commit',
    fr: 'Avant de vous engager',
    de: 'Bevor Sie sich entscheiden',
  },
  'shell.tryDashboard': {
    en: 'Try the AI Safety Dashboard',
    fr: 'Essayer le tableau de bord',
    de: 'KI-Dashboard ausprobieren',
  },
  'contact.title': { en: 'Contact Us', fr: 'Contact', de: 'Kontakt' },
  'sampleReport.open': {
    en: 'Download a sample report',
    fr: 'Télécharger un rapport type',
    de: 'Musterbericht herunterladen',
  },
  'verify.title': {
    en: 'Verify an attestation',
    fr: 'Vérifier une attestation',
    de: 'Testat prüfen',
  },
};
