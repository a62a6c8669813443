import type { Translation } from '../wording.ts';

export const home: Translation<'home'> = {
  eyebrow: 'Audit et attestation indépendants de l’IA',
  book: 'Prendre rendez-vous',
  finding: {
    label: 'Exemple de constat',
    attack: 'Attaque.',
    result: 'Résultat.',
    fix: 'Correctif.',
  },
  deliverables: 'Ce que nous apportons',
  principles: 'Nos principes',
  audiences: 'À qui nous nous adressons',
  moreDetails: 'En savoir plus',
  reasons: 'Pourquoi nous choisir',
  position: '{number} sur {count}',
  reasonControls: {
    role: 'carrousel',
    name: 'raisons',
    show: 'Afficher la raison {number}',
    previous: 'Raison précédente',
    next: 'Raison suivante',
    pause: 'Mettre les raisons en pause',
    play: 'Faire défiler les raisons',
  },
  voices: 'Paroles de dirigeants',
  quotation: '« {quote} »',
  voiceControls: {
    role: 'carrousel',
    name: 'témoignages',
    show: 'Afficher le témoignage {number}',
    previous: 'Témoignage précédent',
    next: 'Témoignage suivant',
    pause: 'Mettre les témoignages en pause',
    play: 'Faire défiler les témoignages',
  },
};

export const about: Translation<'about'> = {
  title: 'À propos',
  story: 'Notre histoire',
  biography: 'Biographie',
  biographyOf: 'Biographie : {name}',
  linkedin: 'LinkedIn',
  linkedinOf: 'LinkedIn : {name}',
};

export const services: Translation<'services'> = {
  title: 'Services',
  exampleAttestation: 'Exemple d’attestation',
  assessment: 'Évaluation de la sécurité de l’IA générative',
  clients: 'Nos clients',
  methodology: 'Notre méthode',
  youGive: 'Vous fournissez',
  youGet: 'Vous recevez',
  questions: 'Avant de vous engager',
};

export const event: Translation<'event'> = {
  ended: 'Cet événement est terminé',
  join: 'Participer',
  addToCalendar: 'Ajouter à l’agenda',
  speakers: 'Intervenants',
  about: 'À propos de l’événement',
  announcement: 'Annonce spéciale',
  learnMore: 'En savoir plus sur {product}',
  agenda: 'Programme',
};

export const document: Translation<'document'> = { updated: 'Dernière mise à jour : {date}' };

export const notFound: Translation<'notFound'> = {
  name: 'Page introuvable',
  title: 'Oups ! Page introuvable',
  lead: 'L’adresse comporte peut-être une erreur, ou la page a été déplacée.',
  post: { title: 'Article introuvable', lead: 'L’article que vous cherchez n’existe pas.' },
};
