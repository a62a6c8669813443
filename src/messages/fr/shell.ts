import type { Translation } from '../wording.ts';

export const shell: Translation<'shell'> = {
  skipToContent: 'Aller au contenu',
  readMore: 'En savoir plus',
  readMoreAbout: 'En savoir plus sur {event}',
  pauseBanner: 'Mettre l’annonce en pause',
  playBanner: 'Faire défiler l’annonce',
  mainMenu: 'Menu principal',
  footerMenu: 'Pied de page',
  language: 'Langue',
  navigation: 'Navigation',
  openNavigation: 'Ouvrir la navigation',
  event: 'Événement',
  register: 'S’inscrire',
  copyright: '© {year} {firm}. Tous droits réservés.',
  close: 'Fermer',
  dismiss: 'Masquer',
  sample: 'Exemple',
  offline: 'Vous êtes hors ligne',
  tryAgain: 'Réessayer',
  returnHome: 'Retour à l’accueil',
  tryDashboard: 'Essayer le tableau de bord',
  unavailable: {
    title: 'Cette page n’est pas disponible hors ligne',
    lead: 'Elle n’est pas encore enregistrée sur cet appareil. Veuillez réessayer lorsque vous aurez du réseau.',
  },
  outdated: 'Le site a été mis à jour. Veuillez recharger la page.',
  error: {
    title: 'Erreur inattendue !',
    failed: 'La page n’a pas pu être affichée. La cause technique figure ci-dessous.',
    late: 'La page a mis trop de temps à se charger.',
  },
};
