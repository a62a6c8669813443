import type { Translation } from '../wording.ts';

export const privacy: Translation<'privacy'> = {
  browsing: {
    title: 'Navigation',
    text: 'Aucune donnée personnelle n’est collectée lorsque vous consultez ce site ou essayez le tableau de bord de sécurité de l’IA. Comme tout serveur web, notre hébergeur voit votre adresse IP afin de vous envoyer les pages.',
  },
  forms: {
    title: 'Ce que transmettent les formulaires',
    text: 'Chaque formulaire transmet votre nom, votre entreprise et votre adresse e-mail, ainsi que la page, sa langue et l’heure. Sauf si votre navigateur émet le signal Do Not Track ou Global Privacy Control, il indique aussi comment votre visite a commencé : la première page, le site qui y renvoyait et les éventuels paramètres de campagne de ce lien. « Contact » y ajoute votre message. « Obtenir mon rapport » y ajoute votre résultat, avec l’adresse web saisie ou les réponses données.',
    toHubSpot:
      'Ces données sont transmises à HubSpot, qui les conserve pour {firm}. Ouvrir « Contact » ou le formulaire du rapport type charge ce formulaire depuis HubSpot, qui voit alors votre adresse IP et celle de la page.',
    toWebhook: 'Ces données sont transmises à {host}, qui traite les formulaires pour {firm}.',
    toInbox: 'Ces données sont transmises au serveur de {firm}, et à aucun tiers.',
    toInboxAndOn: 'Ces données sont transmises au serveur de {firm}.',
    onByEmail:
      'Il en envoie une copie à notre boîte aux lettres, par notre fournisseur de messagerie.',
    onToWebhook: 'Il les transmet à un service qui traite les demandes pour nous.',
    onToHubSpot: 'Il les transmet à HubSpot, qui les conserve pour nous.',
    retention: {
      one: 'Notre serveur les efface après {days} jour.',
      other: 'Notre serveur les efface après {days} jours.',
    },
  },
  device: {
    title: 'Ce qui reste sur votre appareil',
    text: 'Votre navigateur conserve une copie du site pour l’utilisation hors ligne, vos réponses à l’autoévaluation et tout formulaire en attente d’envoi. Une fois reçu, le formulaire est remplacé par un accusé de réception, qui contient l’heure et une somme de contrôle, afin d’éviter un double envoi. Jusqu’à sa fermeture, un onglet conserve aussi ce que vous avez saisi dans nos formulaires, votre position et vos résultats sur les pages consultées, ainsi que la façon dont votre visite a commencé. Les rapports sont créés sur votre appareil. Effacer les données de ce site dans votre navigateur supprime le tout.',
  },
  tracking: {
    title: 'Cookies et mesure d’audience',
    cookies:
      'Nous ne déposons nous-mêmes aucun cookie. Le formulaire de HubSpot en utilise, mais seulement une fois que vous l’ouvrez.',
    noCookies: 'Ce site n’utilise aucun cookie.',
    analytics:
      'Un service de mesure d’audience, Plausible, recueille sans cookies des données d’utilisation anonymes : la page, le site ou la campagne qui vous y a conduit, et votre type de navigateur. Comme tout serveur, il voit votre adresse IP. Rien n’est transmis si votre navigateur émet le signal Do Not Track ou Global Privacy Control.',
    noAnalytics: 'Le site ne recourt à aucun service de mesure d’audience.',
  },
};
