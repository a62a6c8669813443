import type { Translation } from '../wording.ts';

export const contact: Translation<'contact'> = {
  title: 'Contact',
  intro: 'Laissez vos coordonnées et notre équipe vous contactera.',
  send: 'Envoyer',
  sending: 'Envoi...',
  sent: 'Merci. Votre message a été envoyé.',
  queued:
    'En attente d’envoi. Vos données sont enregistrées sur cet appareil et partiront dès que nous serons joignables. En cas d’urgence, {link|envoyez-les par e-mail}.',
  failed:
    'Vos données n’ont pas été envoyées. Votre saisie est conservée : réessayez ou {link|envoyez-la par e-mail}.',
  edited: {
    queued:
      'Votre version précédente est en attente d’envoi, sans ces modifications. Renvoyez le formulaire pour la remplacer.',
    sent: 'Votre version précédente nous est parvenue. Vos modifications n’ont pas encore été envoyées.',
  },
  needsScript: 'Ce formulaire nécessite JavaScript. Veuillez écrire à {email}.',
  privacy: 'Politique de confidentialité',
  use: {
    none: 'Nous n’utilisons ces données que pour vous répondre.',
    sample: 'Nous recevons ces données avec l’adresse saisie et son exemple de résultat.',
    self: 'Nous recevons ces données avec vos réponses et leur résultat.',
  },
  fields: {
    firstName: { label: 'Prénom', placeholder: 'Votre prénom' },
    lastName: { label: 'Nom', placeholder: 'Votre nom' },
    companyName: { label: 'Entreprise', placeholder: 'Le nom de votre entreprise' },
    email: { label: 'E-mail', placeholder: 'Votre adresse e-mail' },
    message: { label: 'Message (facultatif)' },
  },
};

export const fieldProblems: Translation<'fieldProblems'> = {
  missing: {
    firstName: 'Veuillez saisir votre prénom',
    lastName: 'Veuillez saisir votre nom',
    companyName: 'Veuillez saisir le nom de votre entreprise',
    email: 'Veuillez saisir votre adresse e-mail',
  },
  tooLong: {
    firstName: 'Veuillez limiter votre prénom à {limit} caractères (il en compte {length})',
    lastName: 'Veuillez limiter votre nom à {limit} caractères (il en compte {length})',
    companyName:
      'Veuillez limiter le nom de votre entreprise à {limit} caractères (il en compte {length})',
    email: 'Veuillez limiter votre adresse e-mail à {limit} caractères (elle en compte {length})',
    message: 'Veuillez limiter votre message à {limit} caractères (il en compte {length})',
  },
  invalidEmail: 'Veuillez saisir une adresse e-mail valide (p. ex. nom@example.com)',
};
