import type { Translation } from '../wording.ts';

export const outbox: Translation<'outbox'> = {
  waiting: 'Vos données sont enregistrées sur cet appareil, en attente d’envoi.',
  sent: 'Vos données ont maintenant été envoyées.',
  unconfirmed:
    'Nous n’avons pas pu confirmer la réception de vos données. Par précaution, {link|envoyez-les par e-mail}.',
  pending: {
    queued:
      'Votre demande ({email}) est enregistrée sur cet appareil, toujours en attente d’envoi.',
    failed: 'Votre demande ({email}) ne nous est pas parvenue.',
    unconfirmed: 'Nous n’avons pas pu confirmer la réception de votre demande ({email}).',
  },
  sendAgain: 'Renvoyer',
  sendByEmail: 'Envoyer par e-mail',
  discard: 'Supprimer',
  emailSubject: { contact: 'Demande', report: 'Rapport de sécurité de l’IA' },
  pasteHere: '(Veuillez coller votre message ici. Il était trop long pour le lien.)',
  copy: {
    reason: 'Pour envoyer un message aussi long par e-mail, copiez-le d’abord.',
    action: 'Copier tout le message',
    done: 'Copié',
    byHand: 'Copiez ce texte dans votre e-mail',
  },
  refusals: {
    other: 'Veuillez vérifier votre saisie : elle n’a pas été acceptée',
    invalidEmail: 'Veuillez vérifier votre adresse e-mail : elle n’a pas été acceptée',
    blockedEmail: 'Veuillez utiliser une autre adresse e-mail, par exemple celle de votre travail',
    missing: 'Veuillez remplir ce champ',
    tooLong: 'Veuillez raccourcir ce texte',
  },
  hubspot: {
    loading: 'Chargement du formulaire...',
    notSent: 'Vos données n’ont pas été envoyées.',
    note: 'HubSpot gère ce formulaire pour nous. {privacy}. Vous pouvez aussi écrire à {email}.',
    unconfirmed:
      'HubSpot n’a pas confirmé la réception de vos données. Veuillez utiliser notre propre formulaire ou nous écrire.',
    offline:
      'Vous êtes hors ligne : ce formulaire ne peut pas être envoyé pour l’instant. Le nôtre peut attendre le retour du réseau.',
    replaced: {
      unavailable:
        'Notre formulaire habituel n’a pas pu être chargé. Veuillez utiliser celui-ci, qui parvient à la même équipe.',
      offline:
        'Vous êtes hors ligne. Ce formulaire garde vos données et les enverra dès le retour de la connexion.',
    },
    useOurs: 'Un problème ? Utilisez notre formulaire',
  },
};
