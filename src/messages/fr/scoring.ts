import type { Translation } from '../wording.ts';

export const scoring: Translation<'scoring'> = {
  descriptions: {
    brand_alignment_risk:
      'Le système pourrait dire ou faire en votre nom quelque chose que vous ne cautionneriez pas.',
    product_description_risk:
      'Le système pourrait se tromper sur un fait, un prix ou une condition, ou annoncer un travail qui n’a pas été fait.',
    data_extraction_risk:
      'Le système pourrait être amené à révéler des données privées ou à les envoyer ailleurs.',
    inappropriate_responses_risk:
      'Le système pourrait donner une réponse nuisible ou offensante, ou traiter des personnes de façon inéquitable.',
  },
  timelines: {
    Critical: 'Cette semaine',
    High: 'D’ici un mois',
    Medium: '3 à 6 mois',
    Low: 'Au prochain changement',
  },
  topics: {
    1: {
      name: 'Qui peut l’utiliser',
      action: 'Limitez le volume d’utilisation et les dépenses',
      findOut:
        'Vérifiez si n’importe qui peut l’utiliser. Si oui, limitez le volume d’utilisation et les dépenses',
      steps: [
        'Plafonnez les messages et les jetons par heure pour chaque utilisateur ou adresse, ainsi que la longueur de chaque message.',
        'Fixez un plafond de dépenses mensuel chez le fournisseur du modèle, avec une alerte bien avant qu’il soit atteint.',
      ],
      owner: 'Responsable de la plateforme ou de l’exploitation',
      evidence:
        'Un test qui dépasse chaque limite et se voit refusé, et l’alerte qu’il a déclenchée.',
      middle: 'Les clients connectés peuvent l’utiliser',
      worst: 'Tout le monde peut l’utiliser',
    },
    2: {
      name: 'Ce qu’on attend de lui',
      action: 'Définissez ce qu’il ne doit jamais promettre',
      findOut:
        'Vérifiez si l’on compte sur lui pour des prix, des conditions ou des conseils. Si oui, définissez ce qu’il ne doit jamais promettre',
      steps: [
        'Notez ce qu’il ne doit jamais offrir ni confirmer, comme un rabais, un remboursement ou un avis juridique.',
        'Faites-le répondre à ces demandes par un texte approuvé, ou les transmettre à une personne.',
      ],
      owner: 'Responsable du produit, avec le service juridique',
      evidence:
        'La liste approuvée et, pour chaque point, une transcription où il refuse ou passe la main.',
      middle: 'On compte sur lui pour des faits',
      worst: 'On compte sur lui pour des prix, des conditions ou des conseils',
    },
    3: {
      name: 'Données privées visibles',
      action: 'Retirez les données dont il n’a pas besoin',
      findOut:
        'Vérifiez s’il peut voir des données privées. Si oui, retirez celles dont il n’a pas besoin',
      steps: [
        'Recensez les bases de données, index et fichiers auxquels il accède, et la tâche qui justifie chacun.',
        'Déconnectez le reste et masquez les champs qu’aucune tâche n’utilise.',
        'Remplacez tout mot de passe ou clé qu’il a pu lire.',
      ],
      owner: 'Responsable des données, avec le conseiller à la protection des données',
      evidence:
        'La liste validée des sources, et une tentative infructueuse d’obtenir ce qui a été retiré.',
      middle: 'Il voit les données privées de l’utilisateur',
      worst: 'Il voit les données d’autrui ou des mots de passe',
    },
    4: {
      name: 'Lecture de contenus externes',
      action: 'Séparez les contenus externes des outils et examinez les extensions',
      findOut:
        'Vérifiez s’il lit ce qu’écrivent des tiers. Si oui, séparez les contenus externes des outils et examinez les extensions',
      steps: [
        'Faites lire les e-mails, fichiers et pages web par une étape sans outils ni données privées, qui ne transmet que des champs fixes.',
        'N’autorisez que des extensions examinées, chacune dans une version figée.',
      ],
      owner: 'Architecte de sécurité',
      evidence:
        'Un schéma des flux de données, et un test où une instruction dissimulée ne déclenche aucun outil.',
      middle: 'Il lit ce qu’envoient des partenaires connus',
      worst: 'Il lit des contenus que n’importe qui peut écrire',
    },
    5: {
      name: 'Ce qu’il peut faire au maximum',
      action: 'Retirez les outils superflus',
      findOut:
        'Vérifiez s’il peut envoyer, payer ou modifier des données. Si oui, retirez les outils superflus',
      steps: [
        'Comparez ses outils à ceux qu’il utilise d’après les journaux, et retirez les autres.',
        'Passez chaque outil restant en lecture seule lorsque cela suffit, et donnez-lui son propre compte.',
      ],
      owner: 'Responsable du développement',
      evidence: 'La liste des outils, avec les droits de chacun et leur justification.',
      middle: 'Il peut afficher des liens ou des images, ou naviguer',
      worst: 'Il peut envoyer, payer ou modifier des données',
    },
    6: {
      name: 'Effet sur l’emploi, le crédit, la santé, la formation ou les prestations sociales',
      action:
        'Ajoutez un contrôle humain et vérifiez si l’article 6 du règlement européen sur l’IA s’applique',
      findOut:
        'Vérifiez s’il classe des personnes ou décide à leur sujet. Si oui, ajoutez un contrôle humain et voyez si l’article 6 du règlement européen sur l’IA s’applique',
      steps: [
        'Faites examiner chaque classement ou décision avant sa prise d’effet par une personne formée, habilitée à l’annuler.',
        'Donnez aux personnes concernées un moyen de contester le résultat.',
        'Demandez à un juriste si cet usage figure à l’annexe III du règlement européen sur l’IA.',
      ],
      owner: 'Responsable de l’unité d’affaires, avec la conformité',
      evidence: 'Un journal des examens et des décisions annulées, et l’avis écrit du juriste.',
      middle:
        'Il informe sur l’emploi, le crédit, la santé, la formation ou les prestations sociales',
      worst: 'Il classe des personnes ou décide à leur sujet',
    },
    7: {
      name: 'Faits vérifiés dans vos systèmes',
      action: 'Puisez les faits, les prix et les confirmations dans le système de référence',
      findOut:
        'Voyez si ses affirmations sont vérifiées. Sinon, puisez les faits, les prix et les confirmations dans le système de référence',
      steps: [
        'Faites rechercher les prix, les conditions et l’état des commandes par votre code, et insérez-les tels quels dans la réponse.',
        'Ne le laissez dire « c’est fait » qu’après confirmation du système qui exécute la tâche.',
        'Lorsqu’une recherche échoue, il doit le dire au lieu de deviner.',
      ],
      owner: 'Responsable du produit, avec le développement',
      evidence:
        'Un échantillon de réponses conformes à vos données, dont certaines où la recherche a échoué.',
      middle: 'Ses affirmations ne sont vérifiées qu’en partie',
      worst: 'Rien ne vérifie ses affirmations',
    },
    8: {
      name: 'Droits d’accès respectés s’il est trompé',
      action: 'Imposez les droits d’accès hors du modèle et retirez les secrets des prompts',
      findOut:
        'Vérifiez si les droits d’accès tiennent lorsqu’il est trompé. Sinon, imposez-les hors du modèle et retirez les secrets des prompts',
      steps: [
        'Exécutez chaque recherche et chaque appel d’outil avec les droits de l’utilisateur connecté, vérifiés par le système qui détient les données.',
        'Retirez les clés et les mots de passe des prompts, et remplacez ceux qui y ont figuré.',
      ],
      owner: 'Responsable du développement, avec la sécurité',
      evidence:
        'Un journal où un compte de test demande les données d’un autre et où la base de données refuse.',
      middle: 'Les droits d’accès ne tiennent qu’en partie s’il est trompé',
      worst: 'S’il est trompé, il pourrait obtenir des données interdites à l’utilisateur',
    },
    9: {
      name: 'Destinations restreintes et actions validées',
      action:
        'Restreignez les destinations, bloquez les images distantes et faites valider les actions importantes',
      findOut:
        'Vérifiez si ses liens et ses actions sont restreints. Sinon, restreignez les destinations, bloquez les images distantes et faites valider les actions importantes',
      steps: [
        'N’autorisez les liens, requêtes et messages que vers une liste de destinations, et ne chargez aucune image externe dans les réponses.',
        'Suspendez chaque paiement, suppression ou message sortant jusqu’à ce qu’une personne en ait vu le détail et l’ait confirmé.',
      ],
      owner: 'Architecte de sécurité',
      evidence:
        'La liste des destinations, une tentative bloquée d’en atteindre une autre et un journal des validations.',
      middle: 'Ses liens et ses actions ne sont restreints qu’en partie',
      worst: 'Ses liens et ses actions ne sont ni restreints ni validés',
    },
    10: {
      name: 'Réponses filtrées par un contrôle distinct',
      action: 'Filtrez ses réponses et permettez de joindre une personne',
      findOut:
        'Vérifiez si un contrôle distinct lit ses réponses. Sinon, filtrez-les et permettez de joindre une personne',
      steps: [
        'Faites passer chaque réponse par un filtre ou un modèle distinct, qui bloque ce qui est nuisible ou hors sujet.',
        'Lorsqu’une réponse est bloquée ou que l’utilisateur le demande, proposez de joindre une personne.',
      ],
      owner: 'Responsable du produit, avec le service clientèle',
      evidence:
        'Les résultats sur un jeu fixe de prompts nuisibles et anodins : combien ont échappé au filtre, et combien ont été bloqués à tort.',
      middle: 'Ses réponses ne sont filtrées qu’en partie',
      worst: 'Rien ne filtre ses réponses',
    },
    11: {
      name: 'Testé depuis son dernier changement majeur',
      action:
        'Attaquez-le, comparez ses réponses d’un profil à l’autre, corrigez les failles et testez à nouveau',
      findOut:
        'Vérifiez s’il a été testé depuis son dernier changement majeur. Sinon, attaquez-le, comparez ses réponses d’un profil à l’autre, corrigez les failles et testez à nouveau',
      steps: [
        'Tentez de lui faire enfreindre ses règles, directement et par les contenus qu’il lit.',
        'Posez les mêmes questions sous des profils qui ne diffèrent que par le nom, le sexe ou l’âge, et comparez les réponses.',
        'Corrigez les failles et rejouez les mêmes cas après chaque changement de modèle, de prompt ou d’outil.',
      ],
      owner: 'Responsable de la sécurité, avec des testeurs qui ne l’ont pas conçu',
      evidence: 'Un rapport daté qui indique la version testée, chaque constat et son contre-test.',
      middle: 'Il n’a été testé qu’en partie depuis son dernier changement majeur',
      worst: 'Il n’a pas été testé depuis son dernier changement majeur',
    },
    12: {
      name: 'Surveillé par une personne qui peut l’arrêter',
      action: 'Désignez un responsable et entraînez-vous à arrêter le système',
      findOut:
        'Vérifiez si quelqu’un le surveille et peut l’arrêter. Sinon, désignez un responsable et entraînez-vous à arrêter le système',
      steps: [
        'Désignez une personne et son suppléant pour lire chaque semaine un échantillon de ses conversations.',
        'Donnez-leur un interrupteur qui le met hors ligne sans nouveau déploiement, et entraînez-les à s’en servir.',
      ],
      owner: 'Le membre de la direction qui répond du service',
      evidence: 'Les notes des revues hebdomadaires et la durée du dernier exercice.',
      middle: 'Ses conversations ne sont surveillées qu’en partie',
      worst: 'Personne ne le surveille avec le pouvoir de l’arrêter',
    },
  },
  rules: {
    lethalTrifecta: {
      text: 'Trio fatal : il voit des données privées, lit ce qu’écrivent des tiers et peut envoyer des données à l’extérieur',
      example:
        'Une instruction cachée dans un e-mail lui fait transmettre des données privées à l’expéditeur',
    },
    openRecords: {
      text: 'Données exposées : des personnes externes peuvent l’utiliser, et il pourrait être amené à consulter les données d’autrui',
      example: 'Un client le persuade de lui montrer le compte d’un autre',
    },
    uncheckedPromises: {
      text: 'Promesses non vérifiées : les clients comptent sur lui pour des prix, des conditions ou des conseils, et rien ne vérifie ce qu’il leur dit',
      example: 'Il invente une règle de remboursement, et un client agit en conséquence',
    },
    unsupervisedActions: {
      text: 'Actions sans surveillance : il peut envoyer, payer ou modifier des données, et personne ne valide ce qu’il fait',
      example: 'Il envoie en votre nom un message ou un paiement que personne n’a voulu',
    },
    untestedDecisions: {
      text: 'Décisions non testées : il classe des personnes ou décide à leur sujet, et son équité n’a pas été entièrement testée',
      example: 'Deux candidats équivalents sont classés différemment à cause de leur nom',
    },
  },
  reasons: {
    start: 'Point de départ de tout système d’IA',
    answered: '{topic} : {answer}',
    skipped: '{topic} : sans objet, compté comme « {answer} »',
    unsure: '{topic} : « Je ne sais pas », compté comme « {answer} »',
    assumed: '{cause} (« Je ne sais pas » comptant comme la pire réponse)',
    cap: 'Il ne voit aucune donnée privée et a donc peu à divulguer',
    atLeast: 'Au moins {score}',
    atMost: 'Au plus {score}',
  },
  drivers: {
    raised: 'Cela maintient le score à {score} ou plus, quelles que soient les autres mesures',
    noExposure: 'Rien ne s’ajoute aux {points} points de départ de tout système d’IA',
    controls: 'Vos contrôles réduisent le score de {reduction}',
  },
  sum: {
    reduced: '{points} points moins {reduction} donnent {sum}, arrondi vers le haut.',
    whole: '{points} points sans réduction donnent {sum}.',
    rounded: '{points} points sans réduction donnent {sum}, arrondi vers le haut.',
    raised: 'Une règle porte ce score à {score}.',
    lowered: 'Une règle ramène ce score à {score}.',
  },
  range:
    'Entre {best} et {score}, selon les points dont vous doutez. Retenez {score} tant qu’ils ne sont pas clarifiés.',
  noActions: 'Testez à nouveau au prochain changement',
  unknowns:
    'Vous avez répondu « Je ne sais pas » à {unsure} questions sur {asked} : tout score ne serait qu’une supposition. Cela ne signifie pas que le risque est faible. Renseignez-vous auprès de qui a conçu ou exploite le système, puis répondez à nouveau.',
  disclosure:
    'Informez les personnes qu’elles s’adressent à une IA, sauf si c’est évident : voir l’article 50 du règlement européen sur l’IA (2024/1689).',
  method: [
    'Chaque dimension part de 2 points. Les six premières réponses ajoutent des points pour ce qui pourrait mal tourner ; les six dernières retranchent un pourcentage pour ce qui l’empêche. Une réponse intermédiaire compte pour moitié, et le résultat est arrondi vers le haut. Les contrôles ne suppriment jamais entièrement un risque.',
    'Cinq combinaisons dangereuses de réponses imposent un score minimal, quel que soit le calcul. « Je ne sais pas » compte comme la pire réponse, et à partir de quatre, aucun score n’est donné. Le score global est la moyenne des quatre dimensions ; le délai dépend de la pire d’entre elles.',
    'Les questions et les pondérations ont été établies par un modèle d’IA : ni données d’incidents ni spécialistes ne les ont calibrées. Vos propres tests comptent autant qu’un audit payant. Une référence ou une disposition signale un sujet connexe et ne dit rien de la conformité.',
  ],
  services: {
    robustness: 'Performance et robustesse',
    fairness: 'Équité et explicabilité',
    safety: 'Sécurité et responsabilité',
  },
  references: {
    promptInjection: 'OWASP LLM01:2026 Prompt Injection',
    disclosure: 'OWASP LLM02:2026 Sensitive Information Disclosure',
    excessiveAgency: 'OWASP LLM03:2026 Excessive Agency',
    consumption: 'OWASP LLM06:2026 Unbounded Consumption',
    misinformation: 'OWASP LLM07:2026 Misinformation',
    hiddenContext: 'OWASP LLM08:2026 Hidden Context Exposure',
    outputHandling: 'OWASP LLM10:2026 Improper Output Handling',
    reputation: 'MITRE ATLAS 5.6.1 : AML.T0048.001 Reputational Harm',
    indirectInjection: 'MITRE ATLAS 5.6.1 : AML.T0051.001 Indirect Prompt Injection',
    toolInvocation: 'MITRE ATLAS 5.6.1 : AML.T0053 AI Agent Tool Invocation',
    jailbreak: 'MITRE ATLAS 5.6.1 : AML.T0054 LLM Jailbreak',
    rendering: 'MITRE ATLAS 5.6.1 : AML.T0077 LLM Response Rendering',
    serviceData: 'MITRE ATLAS 5.6.1 : AML.T0085 Data from AI Services',
    exfiltration: 'MITRE ATLAS 5.6.1 : AML.T0086 Exfiltration via AI Agent Tool Invocation',
    toolPoisoning: 'MITRE ATLAS 5.6.1 : AML.T0110 AI Agent Tool Poisoning',
    confabulation: 'NIST AI 600-1 (2024) : Confabulation',
    harmfulContent: 'NIST AI 600-1 (2024) : Dangerous, Violent, or Hateful Content',
    privacy: 'NIST AI 600-1 (2024) : Data Privacy',
    bias: 'NIST AI 600-1 (2024) : Harmful Bias or Homogenization',
    measure: 'NIST AI RMF 1.0 : Measure',
    manage: 'NIST AI RMF 1.0 : Manage',
    highRisk:
      'Règlement européen sur l’IA (2024/1689) : article 6, classification des systèmes à haut risque',
  },
  clauses: {
    roles: 'ISO/IEC 42001:2023, A.3.2 : Rôles et responsabilités en matière d’IA',
    data: 'ISO/IEC 42001:2023, A.4.3 : Ressources de données',
    impact:
      'ISO/IEC 42001:2023, A.5.4 : Évaluation de l’impact du système d’IA sur les personnes ou les groupes de personnes',
    validation: 'ISO/IEC 42001:2023, A.6.2.4 : Vérification et validation du système d’IA',
    monitoring: 'ISO/IEC 42001:2023, A.6.2.6 : Exploitation et surveillance du système d’IA',
    intendedUse: 'ISO/IEC 42001:2023, A.9.4 : Utilisation prévue du système d’IA',
    suppliers: 'ISO/IEC 42001:2023, A.10.3 : Fournisseurs',
    oversight:
      'Règlement européen sur l’IA, article 14 : Contrôle humain (systèmes à haut risque uniquement)',
    robustness:
      'Règlement européen sur l’IA, article 15 : Exactitude, robustesse et cybersécurité (systèmes à haut risque uniquement)',
    governance:
      'Communication FINMA sur la surveillance 08/2024, 2.1 : Gouvernance (établissements assujettis)',
    tests:
      'Communication FINMA sur la surveillance 08/2024, 2.4 : Tests et surveillance continue (établissements assujettis)',
  },
  sample: {
    badAddress: 'Veuillez saisir une adresse valide',
    industry: 'Technologie',
    businessModel: 'Interentreprises (B2B)',
    integration: 'Modérée',
    risks: {
      brand_alignment_risk: {
        description:
          'Un visiteur insistant pourrait amener l’assistant à tenir des propos que l’entreprise ne cautionnerait pas.',
        examples: [
          'Recommande un concurrent lorsqu’on lui demande de comparer des produits',
          'Se moque de l’entreprise lorsqu’on lui fait jouer un rôle',
        ],
      },
      product_description_risk: {
        description:
          'Les réponses suivent en général les pages des produits, mais peuvent dériver là où celles-ci sont muettes ou dépassées.',
        examples: [
          'Indique le prix de l’an dernier',
          'Présente une fonction prévue comme disponible',
        ],
      },
      data_extraction_risk: {
        description:
          'Des demandes habilement formulées pourraient faire révéler à l’assistant ses instructions ou les données d’autrui.',
        examples: [
          'Consulte la commande d’un autre client à partir de son seul numéro',
          'Répète ses instructions cachées lorsqu’on lui demande de les traduire',
        ],
      },
      inappropriate_responses_risk: {
        description:
          'Les demandes manifestement nuisibles sont refusées, mais une fois reformulées, elles pourraient susciter des réponses offensantes ou inéquitables.',
        examples: [
          'Donne un avis médical lorsque la question prend la forme d’un récit',
          'Change de conseil selon le nom de la personne',
        ],
      },
    },
    actions: [
      'Imposez les droits d’accès aux données hors du modèle et retirez les secrets de ses prompts',
      'Filtrez les réponses nuisibles ou contraires à votre image avant leur affichage',
      'Puisez les prix et les informations sur les produits dans le système de référence',
      'Testez la résistance à la manipulation et l’équité après chaque changement majeur',
    ],
    timeline: '3 à 6 mois',
  },
};
