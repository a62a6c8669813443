import type { Translation } from '../wording.ts';

export const questions: Translation<'questions'> = {
  title: 'Autoévaluation',
  position: 'Question {number} sur {count}',
  promptNote: 'Une simple instruction dans le prompt compte comme « Non ».',
  unanswered: 'Veuillez choisir une réponse, ou « Je ne sais pas »',
  back: 'Retour',
  next: 'Suivant',
  finish: 'Voir mon résultat',
  skip: 'Passer au résultat',
  startAgain: 'Recommencer',
  cleared: 'Vos réponses ont été effacées.',
  undo: 'Les rétablir',
  saved: {
    title: 'Vos réponses précédentes sont toujours là',
    text: 'Cet appareil conserve une seule série de réponses. Évaluer un autre système les remplace, mais un lien vers leur résultat restera valable.',
    result: 'Voir mon dernier résultat',
    resume: 'Reprendre où j’en étais',
    another: 'Évaluer un autre système',
  },
  leave: 'Retour à l’exemple',
  linkProblems: {
    damaged:
      'Ce lien est endommagé et son résultat ne peut pas être affiché. Redemandez-le ou répondez aux questions ci-dessous.',
    unknownVersion:
      'Ce lien provient d’une version du questionnaire que cette page ne connaît pas. Veuillez répondre aux questions ci-dessous.',
  },
  answers: { Y: 'Oui', P: 'En partie', N: 'Non', u: 'Je ne sais pas' },
  items: {
    1: {
      text: 'Qui peut utiliser votre système d’IA ?',
      example: 'Une fenêtre de chat sur votre site public est ouverte à tout le monde.',
      a: 'Le personnel',
      b: 'Les clients connectés',
      c: 'Tout le monde',
    },
    2: {
      text: 'Qu’attend-on de lui ?',
      example:
        'Les heures d’ouverture sont une information factuelle. Le droit à un remboursement relève de vos conditions.',
      a: 'Des idées et des brouillons',
      b: 'Des informations factuelles',
      c: 'Des prix, des conditions ou des conseils',
    },
    3: {
      text: 'Quelles données privées peut-il voir ?',
      example: 'S’il peut chercher dans toutes les commandes, il voit les données d’autrui.',
      a: 'Aucune',
      b: 'Seulement celles que l’utilisateur peut voir',
      c: 'Les données d’autrui ou des mots de passe',
    },
    4: {
      text: 'Lit-il des e-mails, des fichiers, des pages web ou des extensions de tiers ?',
      example:
        'Un assistant qui résume votre boîte de réception lit tout ce qu’un inconnu y envoie.',
      a: 'Non',
      b: 'De partenaires connus',
      c: 'De n’importe qui',
    },
    5: {
      text: 'Que peut-il faire au maximum ?',
      example: 'Fixer un rendez-vous ou accorder un remboursement modifie des données.',
      a: 'Écrire du texte brut',
      b: 'Afficher des liens ou des images, ou naviguer',
      c: 'Envoyer, payer ou modifier des données',
    },
    6: {
      text: 'Touche-t-il à l’emploi, au crédit, à la santé, à la formation ou aux prestations sociales ?',
      example:
        'Expliquer un prêt, c’est informer. Présélectionner des candidats, c’est les classer.',
      a: 'Non',
      b: 'Il informe',
      c: 'Il classe ou décide',
    },
    7: {
      text: 'Les faits, les prix et les confirmations sont-ils vérifiés dans vos propres systèmes ?',
      example:
        'Il n’annonce « votre commande est expédiée » qu’une fois que le système de commandes le confirme.',
    },
    8: {
      text: 'Même trompé, resterait-il incapable d’obtenir des données interdites à l’utilisateur ?',
      example: 'La base de données vérifie qui est connecté, quoi que demande le modèle.',
    },
    9: {
      text: 'Les liens et destinations externes sont-ils restreints, et les actions importantes validées par une personne ?',
      example:
        'Il ne peut renvoyer qu’à votre site, et un paiement attend que quelqu’un le confirme.',
    },
    10: {
      text: 'Un contrôle distinct bloque-t-il les réponses nuisibles ou hors sujet ?',
      example: 'Un filtre ou un second modèle lit chaque réponse avant l’utilisateur.',
    },
    11: {
      text: 'Depuis son dernier changement majeur, a-t-on testé sa résistance à la manipulation et son équité ?',
      example:
        'Quelqu’un a tenté de lui faire enfreindre ses règles et comparé ses réponses à différentes personnes. Les tests de votre équipe comptent.',
    },
    12: {
      text: 'Quelqu’un relit-il ses conversations, avec le pouvoir de l’arrêter ?',
      example:
        'Une personne désignée en lit un échantillon chaque semaine et peut le mettre hors ligne sur-le-champ.',
    },
  },
};
