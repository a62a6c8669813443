import type { Translation } from '../wording.ts';

export const verify: Translation<'verify'> = {
  title: 'Vérifier une attestation',
  lead: 'Voyez si une attestation émane de nous, ce qu’elle couvre et si elle est toujours valable. La vérification s’effectue sur votre appareil.',
  needsScript: 'Cette vérification s’effectue sur votre appareil et nécessite donc JavaScript.',
  loading: 'Chargement de la vérification…',
  checking: 'Vérification de la signature…',
  form: {
    title: 'Scanner ou coller',
    again: 'En vérifier une autre',
    hint: 'Scannez le code de l’attestation avec l’application photo de votre téléphone, ou collez son lien ici.',
    label: 'Lien ou enregistrement',
    missing: 'Collez le lien ou l’enregistrement de l’attestation.',
    onlyId:
      'La référence seule ne peut pas être vérifiée. Scannez le code de l’attestation ou suivez le lien de son PDF.',
    submit: 'Vérifier',
  },
  verdicts: {
    valid: {
      title: 'Valable',
      text: '{firm} a signé cette attestation, qui est en cours de validité.',
    },
    expired: {
      title: 'Échue',
      text: '{firm} a signé cette attestation, mais elle a pris fin le {date}.',
    },
    early: {
      title: 'Pas encore valable',
      text: '{firm} a signé cette attestation, mais elle ne prend effet que le {date}.',
    },
    withdrawn: {
      title: 'Retirée',
      text: '{firm} a retiré cette attestation le {date}. Ne vous y fiez pas.',
    },
    keyWithdrawn: {
      title: 'Retirée',
      text: 'Le {date}, {firm} a retiré la clé qui a signé cet enregistrement. Ne vous y fiez pas et demandez-en un nouveau à son titulaire.',
    },
    foreign: {
      title: 'Non émise par nous',
      text: '{firm} n’a pas signé cet enregistrement, ou il a été modifié par la suite. Ne vous y fiez pas.',
    },
    unchecked: {
      title: 'Vérification impossible pour l’instant',
      text: 'Les éléments nécessaires à la vérification n’ont pas pu être chargés. Cela ne dit rien de l’attestation : réessayez lorsque vous aurez du réseau.',
    },
    newer: {
      title: 'Vérification impossible pour l’instant',
      text: 'Cet enregistrement est plus récent que cette page. Rechargez-la lorsque vous êtes en ligne.',
    },
    sample: {
      title: 'Exemple',
      text: 'Voici à quoi ressemble une attestation. Le client est fictif et rien n’a été testé.',
    },
    damaged: {
      title: 'Endommagée',
      text: 'Cet enregistrement est incomplet : le lien a peut-être été tronqué. Scannez à nouveau le code ou collez le lien entier.',
    },
  },
  facts: {
    client: 'Client',
    system: 'Système et version',
    scope: 'Périmètre',
    issued: 'Émise le',
    expires: 'Valable jusqu’au',
    wasToExpire: 'Échéance initiale',
    id: 'Référence',
  },
  fresh: 'Vérifiée le {date} à {time} d’après notre liste des retraits à jour.',
  stale:
    'Notre liste des retraits à jour n’a pas pu être chargée. Celle de cet appareil date du {date} à {time} ({age}) : un retrait ultérieur n’apparaîtrait pas.',
  report: {
    title: 'Avez-vous le rapport ?',
    hint: 'Déposez-le sur cette page ou sélectionnez-le pour savoir s’il s’agit bien du fichier attesté. Il ne quitte jamais votre appareil.',
    choose: 'Choisir le rapport',
    comparing: 'Comparaison…',
    same: '{name} est bien le fichier attesté.',
    different:
      '{name} n’est pas le fichier attesté. Réenregistrer ou réimprimer un PDF suffit à le modifier : demandez l’original.',
    tooLarge: '{name} dépasse {limit} Mo et n’est donc pas un rapport attesté.',
    unread: '{name} n’a pas pu être lu. Veuillez le sélectionner à nouveau.',
    none: 'Cette attestation ne désigne aucun fichier de rapport.',
  },
  limits: {
    title: 'Ce qu’une attestation ne signifie pas',
    items: [
      'Elle ne prouve pas qu’aucune attaque n’existe. Elle consigne ce que nous avons testé, dans le périmètre indiqué.',
      'Elle porte sur une seule version. Tout nouveau modèle, prompt ou outil appelle un nouveau test.',
      'Ce n’est ni l’agrément d’une autorité, ni un avis juridique, ni une garantie.',
    ],
  },
  register: 'Voir le registre des attestations',
};

export const attestations: Translation<'attestations'> = {
  title: 'Registre des attestations',
  lead: 'Ces clients ont accepté d’y figurer. Une attestation absente du registre peut tout de même émaner de nous : vérifiez-la par son lien ou son code.',
  empty: 'Aucun client n’y figure encore.',
  period: 'Du {issued} au {expires}',
  withdrawn: 'Retirée le {date}',
  expired: 'Échue le {date}',
  check: 'Vérifier',
  checkOf: 'Vérifier : {client}, {system}',
};

export const certificate: Translation<'certificate'> = {
  title: 'Attestation',
  documentTitle: 'Attestation pour {client} : {system}',
  statement: '{firm} atteste avoir testé ce système, dans cette version et dans ce périmètre.',
  report: 'Rapport (SHA-256)',
  check: 'Vérifiez qu’elle est toujours valable',
  howToCheck:
    'Scannez le code avec un téléphone. Il contient l’enregistrement signé et ouvre une page qui indique si cette attestation émane de nous et si elle a été retirée.',
  compare:
    'La page doit se trouver à l’adresse {address} et afficher les mêmes informations que ce document.',
  openLink: 'Ouvrir la vérification',
  code: 'Code QR qui ouvre la vérification de cette attestation',
  notice:
    'Ce document seul ne prouve rien : c’est l’enregistrement signé dans son code qui fait foi.',
  badge: { title: 'Attestation IA', action: 'Vérifier', alt: 'Vérifier l’attestation de {firm}' },
};
