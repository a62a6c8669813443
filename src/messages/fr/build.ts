import type { Translation } from '../wording.ts';

export const build: Translation<'build'> = {
  menus: {
    home: 'Accueil',
    services: 'Services',
    insights: 'Analyses',
    about: 'À propos',
    company: 'Cabinet',
    clients: 'Nos clients',
    methodology: 'Notre méthode',
    voices: 'Paroles de dirigeants',
    ourServices: 'Nos services',
    principles: 'Nos principes',
    audiences: 'À qui nous nous adressons',
    reasons: 'Pourquoi nous choisir',
    dashboard: 'Tableau de bord IA',
    resources: 'Ressources',
    follow: 'Nous suivre',
    linkedin: 'LinkedIn',
  },
  imprint: {
    title: 'Mentions légales',
    description: 'L’exploitant de ce site : {legalName}.',
    operator: 'Responsable du site',
    contact: 'Contact',
    register: 'Numéro d’identification des entreprises (IDE)',
  },
  untranslated: {
    page: 'Cette page n’est disponible qu’en {language}.',
    part: 'Certaines parties de cette page ne sont disponibles qu’en {language}.',
  },
  held: 'Un instant : l’action sera exécutée dès que la page sera chargée.',
  anotherVersion: '{title} (autre version)',
  eventDescription: '{name} : {summary}. {date}, {venue}.',
  readingTime: '{minutes} MIN',
  feedTitle: 'Les analyses de {firm}',
};
