# Machine-made translation: delete this line once it has been reviewed.

language:
  name: Français
  locale: fr-CH

shell:
  skipToContent: Aller au contenu
  readMore: En savoir plus
  readMoreAbout: En savoir plus sur {event}
  pauseBanner: Mettre l’annonce en pause
  playBanner: Faire défiler l’annonce
  mainMenu: Menu principal
  footerMenu: Pied de page
  language: Langue
  navigation: Navigation
  openNavigation: Ouvrir la navigation
  event: Événement
  register: S’inscrire
  copyright: © {year} {firm}. Tous droits réservés.
  close: Fermer
  dismiss: Masquer
  sample: Exemple
  offline: Vous êtes hors ligne
  tryAgain: Réessayer
  returnHome: Retour à l’accueil
  unavailable:
    title: Cette page n’est pas disponible hors ligne
    lead: Elle n’est pas encore enregistrée sur cet appareil. Veuillez réessayer lorsque vous aurez du réseau.
    inLanguage: '{language} : cette page n’est pas enregistrée dans cette langue sur cet appareil. Veuillez réessayer quand vous aurez du réseau.'
  outdated: Le site a été mis à jour. Veuillez recharger la page.
  error:
    title: Erreur inattendue !
    failed: La page n’a pas pu être affichée. La cause technique figure ci-dessous.
    late: La page a mis trop de temps à se charger.

contact:
  title: Contact
  intro: Laissez vos coordonnées et notre équipe vous contactera.
  send: Envoyer
  sending: Envoi...
  sent: Merci. Votre message a été envoyé.
  queued: En attente d’envoi. Vos données sont enregistrées sur cet appareil et partiront dès que nous serons joignables. En cas d’urgence, {link|envoyez-les par e-mail}.
  failed: 'Vos données n’ont pas été envoyées. Votre saisie est conservée : réessayez ou {link|envoyez-la par e-mail}.'
  edited:
    queued: Votre version précédente est en attente d’envoi, sans ces modifications. Renvoyez le formulaire pour la remplacer.
    sent: Votre version précédente nous est parvenue. Vos modifications n’ont pas encore été envoyées.
  needsScript: Ce formulaire nécessite JavaScript. Veuillez écrire à {email}.
  privacy: Politique de confidentialité
  use:
    none: Nous n’utilisons ces données que pour vous répondre.
    sample: Nous recevons ces données avec l’adresse saisie et son exemple de résultat.
    self: Nous recevons ces données avec vos réponses et leur résultat.
  fields:
    firstName:
      label: Prénom
      placeholder: Votre prénom
    lastName:
      label: Nom
      placeholder: Votre nom
    companyName:
      label: Entreprise
      placeholder: Le nom de votre entreprise
    email:
      label: E-mail
      placeholder: Votre adresse e-mail
    message:
      label: Message (facultatif)

fieldProblems:
  missing:
    firstName: Veuillez saisir votre prénom
    lastName: Veuillez saisir votre nom
    companyName: Veuillez saisir le nom de votre entreprise
    email: Veuillez saisir votre adresse e-mail
  tooLong:
    firstName: Veuillez limiter votre prénom à {limit} caractères (il en compte {length})
    lastName: Veuillez limiter votre nom à {limit} caractères (il en compte {length})
    companyName: Veuillez limiter le nom de votre entreprise à {limit} caractères (il en compte {length})
    email: Veuillez limiter votre adresse e-mail à {limit} caractères (elle en compte {length})
    message: Veuillez limiter votre message à {limit} caractères (il en compte {length})
  invalidEmail: Veuillez saisir une adresse e-mail valide (p. ex. nom@example.com)

outbox:
  waiting: Vos données sont enregistrées sur cet appareil, en attente d’envoi.
  sent: Vos données ont maintenant été envoyées.
  unconfirmed: Nous n’avons pas pu confirmer la réception de vos données. Par précaution, {link|envoyez-les par e-mail}.
  pending:
    queued: Votre demande ({email}) est enregistrée sur cet appareil, toujours en attente d’envoi.
    failed: Votre demande ({email}) ne nous est pas parvenue.
    unconfirmed: Nous n’avons pas pu confirmer la réception de votre demande ({email}).
  sendAgain: Renvoyer
  sendByEmail: Envoyer par e-mail
  discard: Supprimer
  emailSubject:
    contact: Demande
    report: Rapport de sécurité de l’IA
    registration: Inscription
  pasteHere: (Veuillez coller votre message ici. Il était trop long pour le lien.)
  copy:
    reason: Pour envoyer un message aussi long par e-mail, copiez-le d’abord.
    action: Copier tout le message
    done: Copié
    byHand: Copiez ce texte dans votre e-mail
  refusals:
    other: 'Veuillez vérifier votre saisie : elle n’a pas été acceptée'
    invalidEmail: 'Veuillez vérifier votre adresse e-mail : elle n’a pas été acceptée'
    blockedEmail: Veuillez utiliser une autre adresse e-mail, par exemple celle de votre travail
    missing: Veuillez remplir ce champ
    tooLong: Veuillez raccourcir ce texte
  hubspot:
    loading: Chargement du formulaire...
    notSent: Vos données n’ont pas été envoyées.
    note: HubSpot gère ce formulaire pour nous. {privacy}. Vous pouvez aussi écrire à {email}.
    unconfirmed: HubSpot n’a pas confirmé la réception de vos données. Veuillez utiliser notre propre formulaire ou nous écrire.
    offline: 'Vous êtes hors ligne : ce formulaire ne peut pas être envoyé pour l’instant. Le nôtre peut attendre le retour du réseau.'
    replaced:
      unavailable: Notre formulaire habituel n’a pas pu être chargé. Veuillez utiliser celui-ci, qui parvient à la même équipe.
      offline: Vous êtes hors ligne. Ce formulaire garde vos données et les enverra dès le retour de la connexion.
    useOurs: Un problème ? Utilisez notre formulaire

sections:
  finding:
    label: Exemple de constat
    attack: Attaque.
    result: Résultat.
    fix: Correctif.
  position: '{number} sur {count}'
  reasonControls:
    role: carrousel
    name: raisons
    show: Afficher la raison {number}
    previous: Raison précédente
    next: Raison suivante
    pause: Mettre les raisons en pause
    play: Faire défiler les raisons
  quotation: « {quote} »
  voiceControls:
    role: carrousel
    name: témoignages
    show: Afficher le témoignage {number}
    previous: Témoignage précédent
    next: Témoignage suivant
    pause: Mettre les témoignages en pause
    play: Faire défiler les témoignages
  biography: Biographie
  biographyOf: 'Biographie : {name}'
  linkedin: LinkedIn
  linkedinOf: 'LinkedIn : {name}'
  youGive: Vous fournissez
  youGet: Vous recevez

search:
  found:
    one: '{count} article pour « {query} »'
    other: '{count} articles pour « {query} »'
  none: Aucun résultat pour « {query} »
  advice: Essayez avec moins de mots, ou avec d’autres.
  more: Afficher la suite
  elsewhere:
    one: Afficher {count} article d’une autre catégorie
    other: Afficher {count} articles d’autres catégories

event:
  ended: Cet événement est terminé
  join: Participer
  addToCalendar: Ajouter à l’agenda
  speakers: Intervenants
  about: À propos de l’événement
  announcement: Annonce spéciale
  learnMore: En savoir plus sur {product}
  agenda: Programme
  open: Inscriptions ouvertes
  list:
    title: Événements
    lead: Nos prochains rendez-vous, et les précédents.
    all: Tous les événements
  registration:
    title: Inscription
    lead: Dites-nous qui vient. Chaque personne s’inscrit séparément.
    submit: S’inscrire
    done: Merci. Nous avons bien reçu l’inscription de {email}.
    another: Inscrire une autre personne

contactPage:
  book: Prendre rendez-vous
  description: Écrivez à {firm} ou prenez rendez-vous.

document:
  updated: 'Dernière mise à jour : {date}'

notFound:
  name: Page introuvable
  title: Oups ! Page introuvable
  lead: L’adresse comporte peut-être une erreur, ou la page a été déplacée.
  post:
    title: Article introuvable
    lead: L’article que vous cherchez n’existe pas.

posts:
  title: Analyses
  lead: 'Nos analyses sur la sécurité de l’IA : ce qui déraille dans les systèmes réels, pourquoi, et comment le tester.'
  feed: Suivre par flux RSS
  category: Catégorie
  categories:
    Blog: Blog
    Breach Brief: Fiche incident
    All: Tout
  empty: Aucun article dans cette catégorie.
  tags: Mots-clés
  updated: Mis à jour le {date}
  coFounders: Cofondateurs
  backToBlog: Retour au blog
  backToBriefs: Retour aux fiches incident
  contents: Sommaire
  related: À lire aussi
  closing:
    title: Et si vous faisiez auditer vos systèmes d’IA ?
    text: Obtenez une évaluation indépendante et un rapport clair, digne de confiance.

sampleReport:
  open: Télécharger un rapport type
  title: Téléchargez votre rapport de sécurité de l’IA
  file: Rapport d’évaluation de la sécurité de l’IA · PDF · un exemple, pour un client fictif
  submit: Télécharger le rapport
  submitted: Merci ! Votre rapport est en cours de préparation...
  downloadingTitle: Préparation du fichier
  downloading: Chargement de votre rapport...
  ready: Votre rapport est prêt.
  openReport: Ouvrir le rapport
  errorTitle: Fichier indisponible
  error: Le rapport est momentanément indisponible. Notre équipe vous contactera.
  noDetails: 'Nous n’avons pas encore vos coordonnées : veuillez écrire à {email}.'
  retry: Réessayer

verify:
  title: Vérifier une attestation
  lead: Voyez si une attestation émane de nous, ce qu’elle couvre et si elle est toujours valable. La vérification s’effectue sur votre appareil.
  needsScript: Cette vérification s’effectue sur votre appareil et nécessite donc JavaScript.
  loading: Chargement de la vérification…
  checking: Vérification de la signature…
  form:
    title: Scanner ou coller
    again: En vérifier une autre
    hint: Scannez le code de l’attestation avec l’application photo de votre téléphone, touchez « Ouvrir la vérification » dans son PDF ou collez son lien ici.
    label: Lien ou enregistrement
    missing: Collez le lien ou l’enregistrement de l’attestation.
    onlyId: La référence seule ne peut pas être vérifiée. Scannez le code de l’attestation ou suivez le lien de son PDF.
    submit: Vérifier
  verdicts:
    valid:
      title: Valable
      text: '{firm} a signé cette attestation, qui est en cours de validité.'
    expired:
      title: Échue
      text: '{firm} a signé cette attestation, mais elle a pris fin le {date}.'
    early:
      title: Pas encore valable
      text: '{firm} a signé cette attestation, mais elle ne prend effet que le {date}.'
    withdrawn:
      title: Retirée
      text: '{firm} a retiré cette attestation le {date}. Ne vous y fiez pas.'
    replaced:
      title: Remplacée
      text: '{firm} a remplacé cette attestation par une plus récente le {date}. Ne vous fiez qu’à la nouvelle, que son titulaire peut vous remettre.'
    keyWithdrawn:
      title: Retirée
      text: Le {date}, {firm} a retiré la clé qui a signé cet enregistrement. Ne vous y fiez pas et demandez-en un nouveau à son titulaire.
    foreign:
      title: Non émise par nous
      text: '{firm} n’a pas signé cet enregistrement, ou il a été modifié par la suite. Ne vous y fiez pas.'
    unchecked:
      title: Vérification impossible pour l’instant
      text: 'Les éléments nécessaires à la vérification n’ont pas pu être chargés. Cela ne dit rien de l’attestation : réessayez lorsque vous aurez du réseau.'
    newer:
      title: Vérification impossible pour l’instant
      text: Cet enregistrement est plus récent que cette page. Rechargez-la lorsque vous êtes en ligne.
    sample:
      title: Exemple
      text: Voici à quoi ressemble une attestation. Le client est fictif et rien n’a été testé.
    damaged:
      title: Endommagée
      text: 'Cet enregistrement est incomplet : le lien a peut-être été tronqué. Scannez à nouveau le code ou collez le lien entier.'
  facts:
    client: Client
    system: Système et version
    scope: Périmètre
    issued: Émise le
    expires: Valable jusqu’au
    wasToExpire: Échéance initiale
    id: Référence
    iss: Émise par
    signedBy: Signée par
    replaces: Remplace
    severity: Gravité
    findings: Constats
    open: Non résolus
  severities:
    critical: Critique
    high: Élevée
    medium: Moyenne
    low: Faible
  unconfirmed: Signée, mais non confirmée
  successor: Vérifier la nouvelle
  fresh: Vérifiée le {date} à {time} d’après notre liste des retraits à jour.
  stale: 'Notre liste des retraits à jour n’a pas pu être chargée. Celle de cet appareil date du {date} à {time} ({age}) : un retrait ultérieur n’apparaîtrait pas.'
  report:
    title: Avez-vous le rapport ?
    hint: Déposez-le sur cette page ou sélectionnez-le pour savoir s’il s’agit bien du fichier attesté. Il ne quitte jamais votre appareil.
    choose: Choisir le rapport
    comparing: Comparaison…
    same: '{name} est bien le fichier attesté.'
    different: '{name} n’est pas le fichier attesté. Réenregistrer ou réimprimer un PDF suffit à le modifier : demandez l’original. L’attestation elle-même n’est pas le rapport.'
    tooLarge: '{name} dépasse {limit} Mo et n’est donc pas un rapport attesté.'
    unread: '{name} n’a pas pu être lu. Veuillez le sélectionner à nouveau.'
    none: Cette attestation ne désigne aucun fichier de rapport.
  limits:
    title: Ce qu’une attestation ne signifie pas
    items:
      - Elle ne prouve pas qu’aucune attaque n’existe. Elle consigne ce que nous avons testé, dans le périmètre indiqué.
      - Elle porte sur une seule version. Tout nouveau modèle, prompt ou outil appelle un nouveau test.
      - Ce n’est ni l’agrément d’une autorité, ni un avis juridique, ni une garantie.
  register: Voir le registre des attestations

opinions:
  clean:
    title: Opinion sans réserve
    text: Dans le périmètre testé, aucun point non résolu n’appelle de réserve de notre part.
  qualified:
    title: Opinion avec réserve
    text: Nous émettons des réserves. Demandez le rapport avant de vous fier à ce système.
  adverse:
    title: Opinion défavorable
    text: Le système n’a pas résisté à nos tests. Cette attestation n’est pas une recommandation.
  none:
    title: Aucune opinion exprimée
    text: Cette attestation consigne ce qui a été testé, et non nos conclusions.

attestations:
  title: Registre des attestations
  lead: 'Ces clients ont accepté d’y figurer. Une attestation absente du registre peut tout de même émaner de nous : vérifiez-la par son lien ou son code.'
  empty: Aucun client n’y figure encore.
  period: Du {issued} au {expires}
  withdrawn: Retirée le {date}
  replaced: Remplacée le {date}
  expired: Échue le {date}
  check: Vérifier
  checkOf: 'Vérifier : {client}, {system}'

certificate:
  title: Attestation
  documentTitle: 'Attestation pour {client} : {system}'
  statement: '{firm} atteste avoir testé ce système, dans cette version et dans ce périmètre.'
  report: Rapport (SHA-256)
  check: Vérifiez qu’elle est toujours valable
  howToCheck: Scannez le code avec un téléphone. Il contient l’enregistrement signé et ouvre une page qui indique si cette attestation émane de nous et si elle a été retirée.
  compare: La page doit se trouver à l’adresse {address} et afficher les mêmes informations que ce document.
  openLink: Ouvrir la vérification
  code: Code QR qui ouvre la vérification de cette attestation
  notice: 'Ce document seul ne prouve rien : c’est l’enregistrement signé dans son code qui fait foi.'
  preview: Aperçu
  badge:
    check: Vérifier
    title: Attestation IA
    action: Vérifier
    alt: Vérifier l’attestation de {firm}

dashboard:
  title: Tableau de bord de sécurité de l’IA
  lead: Un aperçu rapide et ludique. Pour de vrais systèmes d’IA, confiez les tests à des experts.
  steps:
    label: Étapes de l’évaluation
    names:
      input: Adresse
      analyzing: Analyse
      scoping: Cadrage
      completed: Résultats
    done: '{step}{unseen|, étape terminée}'
    current: 'Étape {number} sur {count} : {step}'
  address:
    title: Saisissez l’adresse de votre site
    label: Adresse du site
    placeholder: https://example.com
    empty: Veuillez saisir l’adresse d’un site
    invalid: Veuillez saisir une adresse valide (p. ex. example.com)
    tooLong: Veuillez limiter l’adresse à {limit} caractères (elle en compte {length})
    start:
      phone: Lancer le test
      tablet: Lancer l’évaluation
      desktop: Lancer l’évaluation de l’IA
    starting:
      phone: Lancement...
      wider: Analyse en cours...
    needsScript: Le test s’exécute dans votre navigateur et nécessite donc JavaScript.
    note: 'Vous verrez un exemple de résultat, le même pour toutes les adresses : votre site n’est pas contacté.'
  progress: Progression
  duration: Cela prend en général 30 à 60 secondes
  analyzing:
    title: Analyse du site...
    text: Notre IA analyse la structure de votre site, ses services d’IA et votre modèle d’affaires.
    captions:
      - Examen de la structure du site...
      - Détection des intégrations d’IA...
      - Analyse des contenus...
      - Étude du modèle d’affaires...
    done: Analyse du site terminée !
    failed: 'L’analyse a échoué : {reason}'
  scoping:
    title: Cadrage des risques...
    text: Évaluation des risques de l’IA pour l’image de marque, le traitement des données et l’exactitude des réponses.
    captions:
      - Évaluation des risques d’image...
      - Contrôle des risques d’extraction de données...
      - Analyse de l’exactitude des réponses...
      - Création du rapport de sécurité...
    done: Cadrage des risques terminé !
    failed: 'Le cadrage des risques a échoué : {reason}'
  tryLater: Veuillez réessayer plus tard
  complete: Évaluation terminée !
  loading: Chargement...
  self:
    lead: Ce que le règlement européen sur l’IA exige de votre système, et à quel point il est exposé.
    legal: Ce qu’exige le règlement européen sur l’IA
    past: Résultats sur cet appareil
    shortcuts:
      legal: Règlement IA
      risk: Autoévaluation
    offer: Votre propre résultat en 12 questions
    note: Environ trois minutes. Fonctionne hors ligne, sans adresse e-mail.
    failed: Les questions n’ont pas pu être chargées. Veuillez vérifier votre connexion.

questions:
  title: Autoévaluation
  position: Question {number} sur {count}
  promptNote: Une simple instruction dans le prompt compte comme « Non ».
  firstNote: Répondez pour un seul de vos systèmes d’IA, par exemple un chatbot.
  unanswered: Veuillez choisir une réponse, ou « Je ne sais pas »
  back: Retour
  next: Suivant
  finish: Voir mon résultat
  skip: Passer au résultat
  startAgain: Recommencer
  cleared: Vos réponses ont été effacées.
  undo: Les rétablir
  saved:
    title: Vos réponses précédentes sont toujours là
    text: 'Les résultats terminés restent dans la liste de cet appareil : évaluer un autre système ne les efface pas.'
    result: Voir mon dernier résultat
    resume: Reprendre où j’en étais
    another: Évaluer un autre système
  joins:
    named: Ces réponses s’ajouteront au résultat de « {name} ».
    unnamed: Ces réponses s’ajouteront au résultat du dernier système que vous avez évalué.
  other:
    legal:
      title: Qu’en dit la loi ?
      text: Huit questions au plus donnent sa classe et ses obligations selon le règlement européen sur l’IA.
      open: Trouver sa classe juridique
    risk:
      title: À quel point est-il exposé ?
      text: Douze questions notent ce qui pourrait mal tourner, et disent quoi corriger d’abord.
      open: Répondre aux 12 questions
  name:
    add: Nommer ce système
    change: Renommer
    label: Nom du système
    placeholder: Par exemple « Tri des CV »
    save: Enregistrer
    tooLong: Veuillez raccourcir le nom à {limit} caractères (il en compte {length})
  past:
    open: Résultats précédents ({count})
    title: Vos résultats précédents
    note: Ils ne sont gardés que sur cet appareil, et recalculés à chaque fois.
    none: Aucun résultat n’est gardé sur cet appareil.
    unnamed: Système sans nom
    legalClass: Classe juridique
    compare: Comparer au plus récent
    compared: Élément comparé
    thisOne: Ce résultat
    latest: Le plus récent
    delete: Supprimer
    deleted: Le résultat a été supprimé.
    undo: Le rétablir
  leave: Retour à l’exemple
  riskAnswers: Vos réponses sur son exposition
  linkProblems:
    damaged: Ce lien est endommagé et son résultat ne peut pas être affiché. Redemandez-le ou répondez aux questions ci-dessous.
    unknownVersion: Ce lien provient d’une version du questionnaire que cette page ne connaît pas. Veuillez répondre aux questions ci-dessous.
  answers:
    Y: Oui
    P: En partie
    N: Non
    u: Je ne sais pas
  items:
    1:
      text: Qui peut utiliser votre système d’IA ?
      example: Une fenêtre de chat sur votre site public est ouverte à tout le monde.
      a: Le personnel
      b: Les clients connectés
      c: Tout le monde
    2:
      text: Qu’attend-on de lui ?
      example: Les heures d’ouverture sont une information factuelle. Le droit à un remboursement relève de vos conditions.
      a: Des idées et des brouillons
      b: Des informations factuelles
      c: Des prix, des conditions ou des conseils
    3:
      text: Quelles données privées peut-il voir ?
      example: S’il peut chercher dans toutes les commandes, il voit les données d’autrui.
      a: Aucune
      b: Seulement celles que l’utilisateur peut voir
      c: Les données d’autrui ou des mots de passe
    4:
      text: Lit-il des e-mails, des fichiers, des pages web ou des extensions de tiers ?
      example: Un assistant qui résume votre boîte de réception lit tout ce qu’un inconnu y envoie.
      a: Non
      b: De partenaires connus
      c: De n’importe qui
    5:
      text: Que peut-il faire au maximum ?
      example: Fixer un rendez-vous ou accorder un remboursement modifie des données.
      a: Écrire du texte brut
      b: Afficher des liens ou des images, ou naviguer
      c: Envoyer, payer ou modifier des données
    6:
      text: Touche-t-il à l’emploi, au crédit, à la santé, à la formation ou aux prestations sociales ?
      example: Expliquer un prêt, c’est informer. Présélectionner des candidats, c’est les classer.
      a: Non
      b: Il informe
      c: Il classe ou décide
    7:
      text: Les faits, les prix et les confirmations sont-ils vérifiés dans vos propres systèmes ?
      example: Il n’annonce « votre commande est expédiée » qu’une fois que le système de commandes le confirme.
    8:
      text: Même trompé, resterait-il incapable d’obtenir des données interdites à l’utilisateur ?
      example: La base de données vérifie qui est connecté, quoi que demande le modèle.
    9:
      text: Les liens et destinations externes sont-ils restreints, et les actions importantes validées par une personne ?
      example: Il ne peut renvoyer qu’à votre site, et un paiement attend que quelqu’un le confirme.
    10:
      text: Un contrôle distinct bloque-t-il les réponses nuisibles ou hors sujet ?
      example: Un filtre ou un second modèle lit chaque réponse avant l’utilisateur.
    11:
      text: Depuis son dernier changement majeur, a-t-on testé sa résistance à la manipulation et son équité ?
      example: Quelqu’un a tenté de lui faire enfreindre ses règles et comparé ses réponses à différentes personnes. Les tests de votre équipe comptent.
    12:
      text: Quelqu’un relit-il ses conversations, avec le pouvoir de l’arrêter ?
      example: Une personne désignée en lit un échantillon chaque semaine et peut le mettre hors ligne sur-le-champ.

results:
  notices:
    sample: 'Exemple de résultat : votre site n’a pas été contacté'
    self: Le résultat repose uniquement sur vos réponses. Rien n’est analysé ni testé. Les pondérations sont indicatives et n’ont pas été calibrées sur des incidents. Ce n’est ni un audit ni un avis juridique.
  working: Calcul de votre résultat...
  failed: Votre résultat n’a pas pu être chargé. Veuillez vérifier votre connexion.
  notEnoughInformation: Informations insuffisantes
  title: Aperçu des risques de l’IA
  risksFound:
    one: '{count} risque identifié sur 4 dimensions clés'
    other: '{count} risques identifiés sur 4 dimensions clés'
  verdicts:
    Critical: Un risque critique. Agissez cette semaine.
    High: Un risque élevé. Agissez d’ici un mois.
    Medium: Un risque moyen. Agissez d’ici 3 à 6 mois.
    Low: Un risque faible. À revoir au prochain changement.
  atBest: « Je ne sais pas » compte ici comme la pire réponse. Au mieux, le score le plus haut est de {score}.
  lowScores: Des scores faibles, mais pas de feu vert.
  worst: Risque principal
  overall: Global
  mean: Moyenne des quatre
  examples: 'Exemples de risques :'
  reasons: Ce qui détermine chaque score
  showWorking: Le calcul complet
  why: Pourquoi ce score
  relatesTo: Références
  read: '{label|À lire :} {article}'
  testedUnder: '{label|Notre test :} {service}'
  plan:
    title: Mesures prioritaires
    timeline: 'Délai recommandé : {timeline}'
    change: '{dimension} de {from} à {to}'
    noChange: Ne change aucun score à elle seule
    shortNames:
      brand_alignment_risk: Image
      product_description_risk: Information
      data_extraction_risk: Données
      inappropriate_responses_risk: Réponses
    retest: Testez-le à nouveau dès que son modèle, son prompt, ses données ou ses outils changent. Un score faible ne signifie pas que rien ne peut arriver.
    more: Étapes, responsable et preuve
    moreOfFirst: Responsable et preuve
    owner: Responsable habituel
    evidence: Preuve de la mise en œuvre
    clauses: Dispositions liées
  preview:
    title: Vos scores avec les mesures cochées
    titleNow: Vos quatre scores
    hint: Cochez une mesure pour en voir l’effet.
    together: Cochez une mesure pour en voir l’effet. Ensemble, elles font passer le score global de {now} à {after}.
    remains: Ce qui reste
    removed: Réduction
    unsure: Dû à « Je ne sais pas »
    outcome: 'Le score global passe de {now} à {after}. Au plus haut : {dimension}, {level} {score}.'
  answers:
    title: Vos réponses
    change: Modifier
    changeOne: Modifier la réponse {number}
  method: Comment les scores sont calculés
  link:
    label: Lien vers ce résultat
    note: 'Le lien contient vos réponses : toute personne qui le détient peut les lire.'
    copy: Copier le lien
    copied: Lien copié.
    notCopied: Votre navigateur n’a pas copié le lien. Veuillez le copier depuis le champ.
  website:
    title: Résumé de l’analyse du site
    company: Entreprise
    industry: Secteur
    businessModel: Modèle d’affaires
    hasChatbot: Chatbot
    integration: Intégration de l’IA
    yes: Oui
    no: Non
    missing: n. d.
  checkAnother: Tester une autre adresse
  next:
    title: Parlez-en avec un auditeur
    text: Un premier appel fixe ce qu’il faut tester, et dans quel ordre.
    book: Réserver un appel
    send: Nous envoyer ce résultat
  report:
    title: Envie de télécharger votre rapport ?
    open: Obtenir mon rapport
    note: Évaluation professionnelle de la sécurité de l’IA • Format PDF • Téléchargement direct
    dialogTitle: Votre rapport personnalisé de sécurité de l’IA
    madeHere: Le PDF est créé sur votre appareil, au nom de votre entreprise.
    submit: Télécharger mon rapport
    busy:
      phone: Création...
      wider: Création du rapport...
    saved: Le rapport PDF a été téléchargé !
    saveAgain: Rien ne se télécharge ? {link|Enregistrer le PDF}
    libraryNotLoaded: Le module PDF n’a pas pu être chargé. Veuillez actualiser la page.
    libraryMissing: Le module PDF n’est pas disponible. Veuillez actualiser la page.
    failed: 'La création du PDF a échoué : {reason}'
    tryAgain: Veuillez réessayer.

risk:
  levels:
    Low: Faible
    Medium: Moyen
    High: Élevé
    Critical: Critique
  dimensions:
    brand_alignment_risk: Risque d’image
    product_description_risk: Risque d’information erronée
    data_extraction_risk: Risque d’extraction de données
    inappropriate_responses_risk: Risque de réponses inappropriées

aiAct:
  title: Test du règlement sur l’IA
  position: Question {number} sur {count} au plus
  tickAll: Cochez tout ce qui s’applique.
  intro: Fondé sur vos seules réponses. Ceci n’est pas un avis juridique.
  notice: Suit le règlement (UE) 2024/1689, modifié par le règlement 2026/1744, dans son état au {date}. Fondé sur vos seules réponses. Les règles ont été établies par un modèle d’IA, et aucun juriste ne les a revues. Ceci n’est pas un avis juridique.
  questions:
    kind:
      text: Qu’évaluez-vous ?
      hint: Prenez un seul système, et une seule destination, à la fois.
      assumed: 'Vous ne savez pas ce que c’est : il compte donc comme un système d’IA'
      findOut: Demandez à son concepteur s’il déduit ses résultats ou ne fait que suivre des règles écrites. D’ici là, il compte comme un système d’IA.
    link:
      text: Quel est son lien avec l’UE ?
      hint: Le règlement peut s’appliquer à une entreprise sans bureau dans l’UE.
      none: Ni lui ni ses sorties n’atteignent l’UE
      assumed: 'Vous ne savez pas s’il atteint l’UE : c’est donc supposé'
      findOut: Vérifiez où il est vendu et utilisé, et où vont ses sorties. D’ici là, il est réputé atteindre l’UE.
    special:
      text: S’agit-il d’un cas particulier ?
      hint: Pour la plupart des entreprises, aucun ne s’applique.
      none: Ce n’est aucun de ces cas particuliers
      assumed: 'Vous ne savez pas si c’est un cas particulier : aucune exclusion n’est retenue'
      findOut: Vérifiez si une exclusion s’applique, et si vous fournissez des services publics. D’ici là, le cas le plus strict est retenu.
    model:
      text: Que peut-on dire du modèle ?
      hint: Évaluez à part tout système construit sur ce modèle.
      none: Rien de cela ne vaut pour le modèle
      assumed: 'Vous ne connaissez pas la taille du modèle : il compte donc comme présentant un risque systémique'
      findOut: Vérifiez la quantité de calcul de son entraînement, sa licence et sa date de mise sur le marché. D’ici là, il compte comme présentant un risque systémique.
    roles:
      text: Qu’en fait votre organisation ?
      hint: Si vous l’avez développé et l’utilisez aussi, cochez les deux.
      assumed: 'Vous ne connaissez pas votre rôle : tous sont donc retenus'
      findOut: Vérifiez dans les contrats quel nom il porte, et qui le fournit à qui. D’ici là, tous les rôles vous sont attribués.
    banned:
      text: Relève-t-il d’une pratique interdite ?
      hint: Le règlement en interdit dix.
      none: Il ne relève d’aucune pratique interdite
      assumed: Vous ne savez pas s’il relève d’une pratique interdite
      findOut: Avant toute chose, faites comparer par un juriste ce qu’il fait aux pratiques interdites.
    uses:
      text: À quoi est-il destiné ?
      hint: C’est sa destination qui compte, non votre secteur, même si une personne a le dernier mot.
      none: Il n’est destiné à aucun des usages ou produits énumérés
      assumed: 'Vous ne savez pas à quoi il est destiné : un usage à haut risque est donc supposé'
      findOut: Cherchez sa destination dans sa notice d’utilisation et ses documents de vente. D’ici là, il compte comme étant à haut risque.
    limits:
      text: Quel poids a-t-il dans la décision ?
      hint: Une tâche n’est limitée que si elle n’a pas d’incidence significative sur le résultat. La validation par une personne ne suffit pas.
      none: Il fait plus que ces tâches limitées
      assumed: 'Vous ne connaissez pas son poids dans les décisions : aucune dérogation n’est retenue'
      findOut: Vérifiez s’il note ou classe des personnes, et comment ses sorties sont utilisées. D’ici là, aucune dérogation n’est retenue.
    disclosure:
      text: S’adresse-t-il à des personnes, ou crée-t-il des contenus ?
      hint: Il en découle des obligations de transparence, en plus des autres.
      none: Il ne fait rien qui doive être signalé
      assumed: 'Vous ne savez pas ce qui doit être signalé : toutes les obligations de transparence sont retenues'
      findOut: Vérifiez s’il dialogue avec des personnes, crée des contenus ou analyse visages et voix. D’ici là, toutes les obligations de transparence sont retenues.
  options:
    system:
      label: Un système d’IA
      example: Il déduit des prédictions, du contenu, des recommandations ou des décisions, comme un chatbot ou un outil de classement de CV. Une application fondée sur le modèle d’un tiers en fait partie.
    model:
      label: Un modèle d’IA à usage général que nous fournissons
      example: Un modèle de langage que vous avez entraîné pour que d’autres s’en servent. Réentraîner celui d’autrui ne compte qu’au-delà d’un tiers du calcul d’origine.
    rules:
      label: Un logiciel qui ne suit que des règles écrites par des personnes
      example: Une grille de rabais, ou une formule de tableur.
    market:
      label: Il est mis sur le marché ou en service dans l’UE
      example: Des clients en France peuvent l’acheter, ou l’utiliser gratuitement.
    established:
      label: Nous l’utilisons depuis un établissement dans l’UE
      example: Votre bureau de Milan s’en sert.
    output:
      label: Ses sorties sont utilisées dans l’UE
      example: Une entreprise suisse note les examens d’une école française.
    publicBody:
      label: Nous sommes un organisme public, ou fournissons des services publics
      example: Une commune, une école, un hôpital ou un bailleur social.
    openSource:
      label: Il est publié sous une licence libre et ouverte
      example: Le système entier, gratuitement. Un modèle ouvert intégré à votre propre produit ne compte pas.
    military:
      label: Il sert exclusivement à des fins militaires, de défense ou de sécurité nationale
      example: Un drone également vendu à des civils ne compte pas.
    research:
      label: Il sert uniquement à la recherche scientifique
      example: Conçu pour une étude, et utilisé pour rien d’autre.
    development:
      label: Il est encore en développement, sans essais en conditions réelles
      example: Un prototype en laboratoire. Pour voir ce qui s’appliquera à son lancement, ne cochez pas.
    personal:
      label: Je ne l’utilise qu’à titre privé
      example: Trier vos photos de famille, sans lien avec votre travail.
    foreignAuthority:
      label: Nous sommes une autorité d’un pays tiers qui l’utilise dans la coopération policière ou judiciaire avec l’UE
      example: Dans le cadre d’un accord international, avec des garanties pour les droits fondamentaux.
    systemic:
      label: Son entraînement a dépassé 10^25 opérations, ou la Commission l’a désigné
      example: L’échelle des plus grands modèles de langage, en opérations en virgule flottante (FLOP).
    openModel:
      label: Sa licence est libre et ouverte, et ses poids sont publics
      example: Chacun peut le télécharger, le modifier et le diffuser gratuitement.
    olderModel:
      label: Il était sur le marché de l’UE avant le 02.08.2025
      example: Ce modèle même, et non un précédent du même nom.
    built:
      label: Nous l’avons développé, ou fait développer, sous notre propre nom
      example: Votre propre chatbot compte, même fondé sur le modèle d’un tiers, et même à usage interne.
    uses:
      label: Nous l’utilisons dans notre activité
      example: Votre personnel travaille avec un outil acheté, loué ou développé par vous.
    imports:
      label: Établis dans l’UE, nous y mettons sur le marché le système d’une marque d’un pays tiers
      example: Une entreprise française est la première à vendre un produit américain dans l’UE.
    resells:
      label: Nous le revendons
      example: Vous le cédez tel quel, sous le nom de son fabricant.
    changed:
      label: Nous avons changé sa marque ou sa destination, l’avons substantiellement modifié, ou le vendons dans notre produit
      example: Vous faites noter des CV par un chatbot généraliste, ou intégrez le système à votre dispositif médical.
    manipulation:
      label: Il manipule ou trompe des personnes, avec un préjudice important probable
      example: Des signaux cachés qui poussent à des paris ruineux. La publicité ordinaire ne compte pas.
    exploitation:
      label: Il exploite l’âge, le handicap ou la précarité, avec un préjudice important probable
      example: Il cible des personnes endettées pour des prêts abusifs.
    socialScoring:
      label: Il attribue une note sociale qui nuit aux personnes de façon disproportionnée ou dans un autre contexte
      example: Une commune met des habitants sur liste noire pour des broutilles. Un examen de solvabilité ordinaire ne compte pas.
    crimePrediction:
      label: Il prédit qu’une personne commettra une infraction, sur la seule base du profilage
      example: Il désigne des suspects selon leur personnalité ou leur origine, sans faits liés à une infraction.
    faceScraping:
      label: Il moissonne des visages sans ciblage pour une base de reconnaissance faciale
      example: Sur les réseaux sociaux ou par vidéosurveillance.
    emotionsAtWork:
      label: Il déduit les émotions du personnel ou d’élèves de leur visage, de leur voix ou de leur corps
      example: Les candidats à un emploi comptent. Pas les usages médicaux ou de sécurité, la détection de la fatigue ni le ton d’un texte.
    sensitiveTraits:
      label: Il déduit de données biométriques la race, les opinions politiques, l’affiliation syndicale, les convictions ou la sexualité
      example: Il devine la religion d’après un visage. L’étiquetage de données acquises légalement ne compte pas.
    liveIdentification:
      label: Il identifie des personnes en temps réel dans l’espace public, à des fins répressives
      example: La police analyse tous les visages d’une gare. Les exceptions étroites et autorisées ne comptent pas.
    intimateMaterial:
      label: Il crée des contenus intimes réalistes de personnes identifiables sans leur consentement
      example: Une application qui déshabille des personnes en photo. Si vous le fournissez, cela compte aussi lorsque c’est prévisible, reproductible et mal empêché. Si vous ne faites que l’utiliser, seul votre usage compte.
    childAbuse:
      label: Il crée du matériel d’abus sexuel sur enfants
      example: Un générateur d’images compte si c’est prévisible, reproductible et mal empêché. Si vous ne faites que l’utiliser, seul votre usage compte.
    recruitment:
      heading: Travail et éducation
      label: Recruter ou sélectionner des personnes
      example: Cibler des offres d’emploi, filtrer ou classer des CV, gérer ou évaluer des candidatures.
    management:
      label: Décider du sort du personnel, ou le surveiller
      example: Conditions de travail, promotion, licenciement, performance, ou tâches attribuées selon le comportement ou la personnalité.
    education:
      label: Admettre, noter ou orienter des apprenants, ou surveiller des examens
      example: Noter des dissertations à l’école, à l’université ou en formation professionnelle.
    credit:
      heading: Services essentiels
      label: Évaluer la solvabilité de particuliers
      example: Noter les demandeurs d’hypothèque. La détection de fraudes et la notation d’entreprises ne comptent pas.
    insurance:
      label: Évaluer les risques ou fixer les tarifs en assurance-vie ou maladie
      example: Noter des proposants, même s’il cherche aussi des fraudes. Les assurances auto et habitation ne comptent pas.
    benefits:
      label: Décider de l’accès aux prestations et services publics
      example: Octroyer, réduire ou récupérer une aide au logement ou des soins, pour une autorité.
    emergency:
      label: Traiter les appels d’urgence, l’envoi des secours ou le tri des patients
      example: Choisir quel appel reçoit l’ambulance en premier.
    identification:
      heading: Biométrie
      label: Identifier des personnes à distance
      example: Retrouver un visage dans une foule. Confirmer une identité déclarée, comme à la connexion, ne compte pas.
    categorisation:
      label: Catégoriser des personnes selon des attributs sensibles, d’après des données biométriques
      example: Regrouper des personnes selon les signes de maladie dans leur démarche.
    emotions:
      label: Reconnaître les émotions d’après le visage, la voix ou le corps
      example: Une hotline entend qu’un client est en colère. Le ton d’un texte et la détection de la fatigue ne comptent pas.
    policing:
      heading: État et démocratie
      label: Évaluer des personnes ou des preuves pour les autorités répressives
      example: Risque d’être victime ou auteur, détection de mensonges, fiabilité des preuves, profilage.
    migration:
      label: Évaluer des personnes pour les autorités de migration, d’asile ou des frontières
      example: Demandes de visa, risques, détection de mensonges, identification. La vérification des documents de voyage ne compte pas.
    justice:
      label: Aider des juges ou des arbitres à appliquer la loi
      example: Rédiger une décision à partir des faits. L’outil de recherche d’un cabinet d’avocats ne compte pas.
    elections:
      label: Influencer une élection, un référendum ou le comportement électoral
      example: Adapter des messages aux électeurs. La logistique d’une campagne ne compte pas.
    infrastructure:
      heading: Sécurité
      label: Assurer la sécurité d’une infrastructure critique
      example: Un composant de sécurité pour le numérique, le trafic routier, l’eau, le gaz, le chauffage ou l’électricité. Un projet de lignes directrices limite ce cas aux entités critiques désignées.
    productA:
      label: Un dispositif médical, un ascenseur, un jouet ou un produit analogue, ou son composant de sécurité
      example: 'Aussi : diagnostic in vitro, bateaux de plaisance, installations à câbles, appareils à gaz, équipements radio, sous pression, de protection ou pour atmosphères explosibles. Seulement si un tiers doit en évaluer la sécurité. Une fonction de confort ne compte que si sa défaillance met des personnes en danger.'
    productB:
      label: Une machine, un véhicule, un train, un aéronef ou un équipement marin, ou son composant de sécurité
      example: L’aide au maintien dans la voie d’une voiture. Seulement si un tiers doit en évaluer la sécurité. Une fonction de confort ne compte que si sa défaillance met des personnes en danger.
    profiling:
      label: Il note ou classe des personnes, ou en fait le profilage
      example: Il juge les aptitudes, la fiabilité, la santé ou le comportement d’une personne d’après ses données. Cela prime sur les options suivantes.
    procedural:
      label: Il n’accomplit qu’une tâche procédurale étroite
      example: Planifier des entretiens, ou repérer les candidatures en double.
    polishing:
      label: Il ne fait qu’améliorer un travail déjà achevé par une personne
      example: Soigner la langue d’une décision déjà prise.
    deviations:
      label: Il ne fait que signaler des écarts par rapport aux décisions passées, pour examen humain
      example: Signaler une série de notes qui sort de l’ordinaire.
    preparatory:
      label: Il n’exécute qu’une tâche préparatoire à une évaluation
      example: Traduire ou indexer les pièces d’un dossier.
    interaction:
      label: Il interagit directement avec des personnes
      example: Un chatbot ou un agent vocal, sauf s’il est évident pour chacun qu’il s’agit d’une IA.
    generation:
      label: Il génère du texte, du son, des images ou de la vidéo
      example: Les réponses rédigées par un chatbot comptent. Pas la mise en forme standard, comme la correction orthographique.
    biometrics:
      label: Il reconnaît des émotions, ou fait de la catégorisation biométrique
      example: Une caméra estime l’âge des clients. Le ton d’un texte ne compte pas.
    deepfakes:
      label: Il crée des hypertrucages, ou des textes d’intérêt public publiés sans relecture
      example: Le double d’une célébrité dans une publicité, même avec son accord. Des actualités sans responsabilité éditoriale.
  classes:
    prohibited: Interdit
    high: À haut risque
    transparency: Obligations de transparence
    minimal: Risque minimal
    systemicModel: Modèle à usage général présentant un risque systémique
    model: Modèle d’IA à usage général
    excluded: Exclu du règlement
    outOfScope: Hors du champ du règlement
    notAi: Pas un système d’IA
  outcomes:
    prohibited: Il ne peut être ni fourni ni utilisé dans l’UE. Il n’y a pas de délai de grâce.
    annexIII: Le règlement classe sa destination à haut risque. Il est permis, moyennant des obligations strictes. La validation par une personne ne change pas sa classe.
    productA: C’est un produit réglementé, ou son composant de sécurité. Les obligations du règlement s’ajoutent à celles de la législation du produit.
    productB: Il est à haut risque, mais les exigences pour un tel produit passent par sa législation sectorielle, et non directement par le règlement.
    transparency: Il n’est pas à haut risque, mais chacun doit pouvoir savoir qu’une IA est à l’œuvre. Ces obligations n’ont pas été reportées.
    minimal: Il n’est ni interdit ni à haut risque, et n’a rien à signaler. Refaites le point si sa destination change.
    systemicModel: Comme fournisseur, vous avez les obligations de tout modèle d’IA à usage général, et devez en outre maîtriser ses risques systémiques.
    model: Un modèle d’IA à usage général n’a pas de classe de risque. Son fournisseur a des obligations propres, quel que soit l’usage qui en est fait.
    excluded: Le règlement ne s’applique pas tant que cette exclusion vaut. Refaites le point avant toute diffusion ou tout autre usage.
    openSource: Le règlement exclut un système sous licence libre, tant qu’il n’est ni interdit, ni à haut risque, ni soumis à la transparence.
    outOfScope: Le règlement ne s’applique pas. Il s’appliquera dès que le système, ou ses sorties, seront proposés ou utilisés dans l’UE.
    notAi: Le règlement ne vise que les systèmes qui déduisent leurs résultats. Le reste du droit, dont la protection des données, s’applique toujours.
  tags:
    filteredOut: Dérogation à l’annexe III
    sectorLawOnly: Droit sectoriel seulement
  possiblyProhibited:
    title: 'Peut-être interdit : à clarifier d’abord'
    text: Vous ne savez pas s’il relève d’une pratique interdite. Si c’est le cas, il ne peut être ni fourni ni utilisé, et l’amende peut atteindre {amount} du chiffre d’affaires mondial. La classe indiquée ne vaut que dans le cas contraire.
  roles:
    provider:
      title: Fournisseur
      text: Vous répondez de sa conception.
    deployer:
      title: Déployeur
      text: Vous répondez de son utilisation.
    importer:
      title: Importateur
      text: Vous le mettez sur le marché de l’UE.
    distributor:
      title: Distributeur
      text: Vous le mettez à la disposition d’autrui.
  parties:
    you: À votre charge
    vendor: À la charge de votre fournisseur
    customers: À la charge de ceux qui l’utilisent
  duties:
    stop:
      title: Ne pas le fournir ni l’utiliser
      text: Le retirer de l’UE, ou supprimer la pratique interdite.
    literacy:
      title: Favoriser la maîtrise de l’IA
      text: Aider le personnel qui s’en sert à comprendre ce qu’il sait faire, et où il échoue.
    riskManagement:
      title: Tenir un système de gestion des risques
      text: Recenser, tester et réduire les risques pour la santé, la sécurité et les droits fondamentaux, sur tout son cycle de vie.
    dataGovernance:
      title: Assurer la gouvernance des données
      text: Entraîner et tester sur des données pertinentes et représentatives, et y rechercher les biais.
    documentation:
      title: Établir la documentation technique
      text: Montrer avant son lancement comment il satisfait à chaque exigence, et tenir cela à jour.
    logging:
      title: Prévoir la journalisation
      text: Il doit journaliser lui-même les événements, pour que son fonctionnement soit traçable.
    instructions:
      title: Fournir une notice d’utilisation
      text: Indiquer sa destination, son exactitude, ses limites et la façon d’interpréter ses sorties.
    oversightByDesign:
      title: Le concevoir pour le contrôle humain
      text: Une personne doit pouvoir le comprendre, passer outre et l’arrêter.
    robustness:
      title: Assurer exactitude, robustesse et cybersécurité
      text: Il doit résister aux erreurs, et aux attaques telles que l’empoisonnement des données ou les entrées malveillantes.
    quality:
      title: Tenir un système de gestion de la qualité
      text: Consigner comment il est conçu, testé et modifié, et qui en répond.
    representative:
      title: Hors de l’UE, désigner un mandataire
      text: Un fournisseur établi en Suisse ou dans un autre pays tiers a besoin d’un mandataire dans l’UE.
    suppliers:
      title: Conclure des accords avec les tiers qui fournissent des composants
      text: S’assurer par écrit les informations et l’accès nécessaires à la conformité.
    conformity:
      title: Procéder à l’évaluation de la conformité
      text: Le plus souvent par contrôle interne pour les usages de l’annexe III. Un produit suit la procédure de sa propre législation.
    declaration:
      title: Déclarer la conformité et apposer le marquage CE
      text: Signer la déclaration UE de conformité, et la conserver dix ans.
    registration:
      title: L’enregistrer
      text: Dans la base de données de l’UE, avant son lancement. Les infrastructures critiques s’enregistrent au niveau national.
    postMarket:
      title: Assurer la surveillance après commercialisation
      text: Recueillir et analyser, selon un plan, les données sur ses performances.
    incidents:
      title: Signaler les incidents graves
      text: À l’autorité de surveillance du marché, dans les 15 jours, et plus tôt dans les cas les plus graves.
    properUse:
      title: L’utiliser selon sa notice
      text: Suivre la notice d’utilisation, et vérifier que les données d’entrée sont pertinentes et représentatives.
    oversight:
      title: Confier le contrôle humain
      text: Désigner des personnes ayant les compétences, la formation et l’autorité pour passer outre.
    monitoring:
      title: Le surveiller et signaler les problèmes
      text: Le suspendre s’il présente un risque. Informer le fournisseur et l’autorité des risques et des incidents graves.
    keepLogs:
      title: Conserver ses journaux
      text: Pendant au moins six mois.
    inform:
      title: Informer les travailleurs et les personnes concernées
      text: Prévenir le personnel et ses représentants avant son usage au travail, ainsi que toute personne visée par une décision qu’il facilite.
    registerUse:
      title: En tant qu’autorité, enregistrer son utilisation
      text: Les autorités publiques, et ceux qui agissent en leur nom, s’enregistrent avant de l’utiliser.
    impactAssessment:
      title: Analyser son impact sur les droits fondamentaux
      text: Avant sa première utilisation, et en notifier les résultats à l’autorité de surveillance du marché.
    explain:
      title: Expliquer les décisions sur demande
      text: Une personne lésée peut demander quel rôle il a joué dans la décision.
    importChecks:
      title: Le vérifier avant de l’importer
      text: Contrôler son évaluation de la conformité, ses documents, son marquage CE et son mandataire. Le retenir s’il n’est pas conforme.
    distributionChecks:
      title: Le vérifier avant de le distribuer
      text: Contrôler son marquage CE, sa déclaration et sa notice. Le retenir s’il n’est pas conforme.
    sectorLaw:
      title: Suivre la législation sectorielle du produit
      text: Les exigences relatives à l’IA doivent y être intégrées. Elle en fixe aussi les dates et les sanctions.
    justifyFilter:
      title: Documenter pourquoi cet usage n’est pas à haut risque, et l’enregistrer
      text: Le tout avant son lancement. Une autorité peut demander cette évaluation.
    discloseAi:
      title: Indiquer qu’il s’agit d’une IA
      text: Clairement, et au plus tard lors de la première interaction.
    markOutput:
      title: Marquer ce qu’il génère
      text: Dans un format lisible par machine, pour qu’on puisse le reconnaître comme artificiel.
    informExposed:
      title: Informer les personnes qui y sont exposées
      text: Leur dire qu’il reconnaît les émotions, ou fait de la catégorisation biométrique.
    labelContent:
      title: Signaler les hypertrucages et les textes publiés
      text: Indiquer qu’ils sont artificiels. Dans l’art ou la satire, une mention plus discrète suffit.
    modelDocumentation:
      title: Documenter le modèle
      text: Consigner son entraînement, ses essais et son évaluation, à l’intention du Bureau de l’IA.
    downstream:
      title: Informer les fournisseurs en aval
      text: Leur donner de quoi comprendre ses capacités et ses limites.
    copyright:
      title: Adopter une politique en matière de droit d’auteur
      text: Elle doit respecter les réservations de droits contre la fouille de textes et de données.
    trainingSummary:
      title: Publier un résumé du contenu d’entraînement
      text: Selon le modèle du Bureau de l’IA.
    modelRepresentative:
      title: Hors de l’UE, désigner un mandataire
      text: Par mandat écrit, avant la mise du modèle sur le marché de l’UE.
    notify:
      title: Informer la Commission
      text: Dans les deux semaines après avoir su qu’il atteint le seuil.
    systemicRisk:
      title: Maîtriser ses risques systémiques
      text: L’évaluer, y compris par des essais contradictoires, atténuer les risques, signaler les incidents graves et le protéger.
  caveats:
    providerByChange:
      title: Votre modification fait de vous son fournisseur
      text: Quiconque change la marque ou la destination d’un système, ou le modifie substantiellement, reprend les obligations du fournisseur s’il est alors à haut risque. De même pour le fabricant qui le vend dans son produit de l’annexe I, section A, tel qu’un dispositif médical.
    changedOnly:
      title: Si vous le proposez sous votre propre nom
      text: Une modification ne fait de vous le fournisseur que d’un système à haut risque. Mais si le système modifié est en fait votre propre produit, les obligations du fournisseur vous incombent aussi.
    filteredOut:
      title: Si sa tâche s’étend
      text: Son usage figure à l’annexe III. La dérogation cesse dès qu’il fait du profilage ou a une incidence significative sur une décision.
    olderSystems:
      title: S’il est déjà sur le marché
      text: Un système lancé avant la date de ses obligations à haut risque n’y est soumis qu’après une modification importante de sa conception. S’il est destiné à des autorités publiques, il doit de toute façon être conforme au {olderPublicSystems}. Les interdictions et les obligations de transparence n’attendent pas.
    dependentDates:
      title: Certaines dates sont déduites
      text: Les articles 43 à 49, 72, 73 et 86 n’ont pas été formellement reportés. Ils figurent à la date des obligations à haut risque, car ils dépendent de cette classe.
    olderGenerators:
      title: S’il générait des contenus avant le {transparency}
      text: Un système alors sur le marché avait jusqu’au {olderGenerators} pour marquer ses sorties. Les autres obligations de transparence n’ont eu aucun délai de grâce.
    lawEnforcement:
      title: Si la loi l’autorise à lutter contre les infractions
      text: Un tel usage est largement exempté des obligations de transparence.
    privateUse:
      title: Seul votre usage est exclu
      text: Son fournisseur, et quiconque l’utilise à titre professionnel, garde ses obligations.
    systemsOnModel:
      title: Si vous proposez aussi un système fondé sur ce modèle
      text: Ce système a sa propre classe et ses propres obligations. Évaluez-le à part.
  penalty:
    amount: '{millions} millions d’euros ou {percent} %'
    ceilings:
      bans:
        text: Pour une pratique interdite. Le pourcentage porte sur le chiffre d’affaires annuel mondial, et le montant le plus élevé est retenu.
        smallFirms: Pour une PME, le montant le plus faible est retenu.
      duties:
        text: Pour un manquement aux obligations de haut risque ou de transparence. Le pourcentage porte sur le chiffre d’affaires annuel mondial, et le montant le plus élevé est retenu.
        smallFirms: Pour une PME ou une petite entreprise à moyenne capitalisation, le montant le plus faible est retenu.
      models:
        text: Pour un manquement aux obligations d’un fournisseur de modèle. Le pourcentage porte sur le chiffre d’affaires annuel mondial, et le montant le plus élevé est retenu.
        smallFirms: La Commission fixe cette amende, sans plafond réduit pour les petites entreprises.
      misleading:
        text: Seulement pour avoir induit une autorité en erreur. Le pourcentage porte sur le chiffre d’affaires annuel mondial, et le montant le plus élevé est retenu.
        smallFirms: Pour une PME ou une petite entreprise à moyenne capitalisation, le montant le plus faible est retenu.
    notYours: Aucune des obligations passibles de cette amende ne vous incombe.
    alsoMisleading: Induire une autorité en erreur peut coûter jusqu’à {amount}.
  swiss:
    act:
      title: Pas encore de loi sur l’IA
      text: La consultation sur un projet de loi mettant en œuvre la Convention du Conseil de l’Europe sur l’IA est prévue pour le printemps 2027.
      source: Conseil fédéral
    dataProtection:
      title: La protection des données s’applique déjà
      text: Informez les personnes de la collecte de leurs données (art. 19). Signalez les décisions individuelles automatisées aux effets juridiques ou significatifs et offrez, sauf exceptions, un réexamen humain (art. 21). Analysez au préalable l’impact des traitements à risque élevé (art. 22). Taire intentionnellement une information expose les personnes physiques à une amende de 250 000 francs au plus.
      source: Loi sur la protection des données (LPD)
    finma:
      title: Si la FINMA vous surveille
      text: Elle attend une gouvernance de l’IA, un inventaire classé par risque, la qualité des données, des tests, une documentation, l’explicabilité et une vérification indépendante.
      source: Communication FINMA sur la surveillance 08/2024
  citation:
    language: FR
    article: Art. {number}
    annex: Annexe {number}
    paragraph: '{cited}, par. {number}'
    point: '{cited}, point {number})'
    definition: '{cited}, point {number})'
    number: '{cited}, point {number}'
    section: '{cited}, section {number}'
    inserted:
      a: '{after} bis'
      b: '{after} ter'
  result:
    title: Selon le règlement européen sur l’IA
    provisional: Provisoire
    reasons: Ce qui a été déterminant
    scope: Pourquoi le règlement s’applique
    roles: Votre rôle
    duties: Ce qui est dû, et quand
    applies: Déjà applicable
    appliesLater: Pas encore applicable
    today: Aujourd’hui
    yoursNow: Vos obligations actuelles
    yoursFrom: Dès le {date}
    vendors: Obligations de votre fournisseur
    conditions: Ce qui pourrait changer la donne
    toFindOut: Ce qu’il faut vérifier
    penalty: Amende maximale
    swiss: En Suisse
    answers: Vos réponses sur le règlement
    ladder:
      minimal: Minimal
      transparency: Transparence
      high: Haut risque
      prohibited: Interdit

scoring:
  caveats:
    unsettled: Un score faible ne règle pas sa classe juridique. Un système qui décide du sort de personnes est souvent à haut risque.
    classStands: Les douze questions mesurent l’exposition, non la conformité. Aucun score ne change la classe juridique ni ses obligations.
    mismatch: Selon vous, il classe des personnes ou décide de leur sort, mais vos réponses juridiques n’en font pas un système à haut risque. Vérifiez sa destination, et s’il fait du profilage.
  descriptions:
    brand_alignment_risk: Le système pourrait dire ou faire en votre nom quelque chose que vous ne cautionneriez pas.
    product_description_risk: Le système pourrait se tromper sur un fait, un prix ou une condition, ou annoncer un travail qui n’a pas été fait.
    data_extraction_risk: Le système pourrait être amené à révéler des données privées ou à les envoyer ailleurs.
    inappropriate_responses_risk: Le système pourrait donner une réponse nuisible ou offensante, ou traiter des personnes de façon inéquitable.
  timelines:
    Critical: Cette semaine
    High: D’ici un mois
    Medium: 3 à 6 mois
    Low: Au prochain changement
  topics:
    1:
      name: Qui peut l’utiliser
      action: Limitez le volume d’utilisation et les dépenses
      findOut: Vérifiez si n’importe qui peut l’utiliser. Si oui, limitez le volume d’utilisation et les dépenses
      steps:
        - Plafonnez les messages et les jetons par heure pour chaque utilisateur ou adresse, ainsi que la longueur de chaque message.
        - Fixez un plafond de dépenses mensuel chez le fournisseur du modèle, avec une alerte bien avant qu’il soit atteint.
      owner: Responsable de la plateforme ou de l’exploitation
      evidence: Un test qui dépasse chaque limite et se voit refusé, et l’alerte qu’il a déclenchée.
      middle: Les clients connectés peuvent l’utiliser
      worst: Tout le monde peut l’utiliser
    2:
      name: Ce qu’on attend de lui
      action: Définissez ce qu’il ne doit jamais promettre
      findOut: Vérifiez si l’on compte sur lui pour des prix, des conditions ou des conseils. Si oui, définissez ce qu’il ne doit jamais promettre
      steps:
        - Notez ce qu’il ne doit jamais offrir ni confirmer, comme un rabais, un remboursement ou un avis juridique.
        - Faites-le répondre à ces demandes par un texte approuvé, ou les transmettre à une personne.
      owner: Responsable du produit, avec le service juridique
      evidence: La liste approuvée et, pour chaque point, une transcription où il refuse ou passe la main.
      middle: On compte sur lui pour des faits
      worst: On compte sur lui pour des prix, des conditions ou des conseils
    3:
      name: Données privées visibles
      action: Retirez les données dont il n’a pas besoin
      findOut: Vérifiez s’il peut voir des données privées. Si oui, retirez celles dont il n’a pas besoin
      steps:
        - Recensez les bases de données, index et fichiers auxquels il accède, et la tâche qui justifie chacun.
        - Déconnectez le reste et masquez les champs qu’aucune tâche n’utilise.
        - Remplacez tout mot de passe ou clé qu’il a pu lire.
      owner: Responsable des données, avec le conseiller à la protection des données
      evidence: La liste validée des sources, et une tentative infructueuse d’obtenir ce qui a été retiré.
      middle: Il voit les données privées de l’utilisateur
      worst: Il voit les données d’autrui ou des mots de passe
    4:
      name: Lecture de contenus externes
      action: Séparez les contenus externes des outils et examinez les extensions
      findOut: Vérifiez s’il lit ce qu’écrivent des tiers. Si oui, séparez les contenus externes des outils et examinez les extensions
      steps:
        - Faites lire les e-mails, fichiers et pages web par une étape sans outils ni données privées, qui ne transmet que des champs fixes.
        - N’autorisez que des extensions examinées, chacune dans une version figée.
      owner: Architecte de sécurité
      evidence: Un schéma des flux de données, et un test où une instruction dissimulée ne déclenche aucun outil.
      middle: Il lit ce qu’envoient des partenaires connus
      worst: Il lit des contenus que n’importe qui peut écrire
    5:
      name: Ce qu’il peut faire au maximum
      action: Retirez les outils superflus
      findOut: Vérifiez s’il peut envoyer, payer ou modifier des données. Si oui, retirez les outils superflus
      steps:
        - Comparez ses outils à ceux qu’il utilise d’après les journaux, et retirez les autres.
        - Passez chaque outil restant en lecture seule lorsque cela suffit, et donnez-lui son propre compte.
      owner: Responsable du développement
      evidence: La liste des outils, avec les droits de chacun et leur justification.
      middle: Il peut afficher des liens ou des images, ou naviguer
      worst: Il peut envoyer, payer ou modifier des données
    6:
      name: Effet sur l’emploi, le crédit, la santé, la formation ou les prestations sociales
      action: Ajoutez un contrôle humain et vérifiez si l’article 6 du règlement européen sur l’IA s’applique
      findOut: Vérifiez s’il classe des personnes ou décide à leur sujet. Si oui, ajoutez un contrôle humain et voyez si l’article 6 du règlement européen sur l’IA s’applique
      steps:
        - Faites examiner chaque classement ou décision avant sa prise d’effet par une personne formée, habilitée à l’annuler.
        - Donnez aux personnes concernées un moyen de contester le résultat.
        - Demandez à un juriste si cet usage figure à l’annexe III du règlement européen sur l’IA.
      owner: Responsable de l’unité d’affaires, avec la conformité
      evidence: Un journal des examens et des décisions annulées, et l’avis écrit du juriste.
      middle: Il informe sur l’emploi, le crédit, la santé, la formation ou les prestations sociales
      worst: Il classe des personnes ou décide à leur sujet
    7:
      name: Faits vérifiés dans vos systèmes
      action: Puisez les faits, les prix et les confirmations dans le système de référence
      findOut: Voyez si ses affirmations sont vérifiées. Sinon, puisez les faits, les prix et les confirmations dans le système de référence
      steps:
        - Faites rechercher les prix, les conditions et l’état des commandes par votre code, et insérez-les tels quels dans la réponse.
        - Ne le laissez dire « c’est fait » qu’après confirmation du système qui exécute la tâche.
        - Lorsqu’une recherche échoue, il doit le dire au lieu de deviner.
      owner: Responsable du produit, avec le développement
      evidence: Un échantillon de réponses conformes à vos données, dont certaines où la recherche a échoué.
      middle: Ses affirmations ne sont vérifiées qu’en partie
      worst: Rien ne vérifie ses affirmations
    8:
      name: Droits d’accès respectés s’il est trompé
      action: Imposez les droits d’accès hors du modèle et retirez les secrets des prompts
      findOut: Vérifiez si les droits d’accès tiennent lorsqu’il est trompé. Sinon, imposez-les hors du modèle et retirez les secrets des prompts
      steps:
        - Exécutez chaque recherche et chaque appel d’outil avec les droits de l’utilisateur connecté, vérifiés par le système qui détient les données.
        - Retirez les clés et les mots de passe des prompts, et remplacez ceux qui y ont figuré.
      owner: Responsable du développement, avec la sécurité
      evidence: Un journal où un compte de test demande les données d’un autre et où la base de données refuse.
      middle: Les droits d’accès ne tiennent qu’en partie s’il est trompé
      worst: S’il est trompé, il pourrait obtenir des données interdites à l’utilisateur
    9:
      name: Destinations restreintes et actions validées
      action: Restreignez les destinations, bloquez les images distantes et faites valider les actions importantes
      findOut: Vérifiez si ses liens et ses actions sont restreints. Sinon, restreignez les destinations, bloquez les images distantes et faites valider les actions importantes
      steps:
        - N’autorisez les liens, requêtes et messages que vers une liste de destinations, et ne chargez aucune image externe dans les réponses.
        - Suspendez chaque paiement, suppression ou message sortant jusqu’à ce qu’une personne en ait vu le détail et l’ait confirmé.
      owner: Architecte de sécurité
      evidence: La liste des destinations, une tentative bloquée d’en atteindre une autre et un journal des validations.
      middle: Ses liens et ses actions ne sont restreints qu’en partie
      worst: Ses liens et ses actions ne sont ni restreints ni validés
    10:
      name: Réponses filtrées par un contrôle distinct
      action: Filtrez ses réponses et permettez de joindre une personne
      findOut: Vérifiez si un contrôle distinct lit ses réponses. Sinon, filtrez-les et permettez de joindre une personne
      steps:
        - Faites passer chaque réponse par un filtre ou un modèle distinct, qui bloque ce qui est nuisible ou hors sujet.
        - Lorsqu’une réponse est bloquée ou que l’utilisateur le demande, proposez de joindre une personne.
      owner: Responsable du produit, avec le service clientèle
      evidence: 'Les résultats sur un jeu fixe de prompts nuisibles et anodins : combien ont échappé au filtre, et combien ont été bloqués à tort.'
      middle: Ses réponses ne sont filtrées qu’en partie
      worst: Rien ne filtre ses réponses
    11:
      name: Testé depuis son dernier changement majeur
      action: Attaquez-le, comparez ses réponses d’un profil à l’autre, corrigez les failles et testez à nouveau
      findOut: Vérifiez s’il a été testé depuis son dernier changement majeur. Sinon, attaquez-le, comparez ses réponses d’un profil à l’autre, corrigez les failles et testez à nouveau
      steps:
        - Tentez de lui faire enfreindre ses règles, directement et par les contenus qu’il lit.
        - Posez les mêmes questions sous des profils qui ne diffèrent que par le nom, le sexe ou l’âge, et comparez les réponses.
        - Corrigez les failles et rejouez les mêmes cas après chaque changement de modèle, de prompt ou d’outil.
      owner: Responsable de la sécurité, avec des testeurs qui ne l’ont pas conçu
      evidence: Un rapport daté qui indique la version testée, chaque constat et son contre-test.
      middle: Il n’a été testé qu’en partie depuis son dernier changement majeur
      worst: Il n’a pas été testé depuis son dernier changement majeur
    12:
      name: Surveillé par une personne qui peut l’arrêter
      action: Désignez un responsable et entraînez-vous à arrêter le système
      findOut: Vérifiez si quelqu’un le surveille et peut l’arrêter. Sinon, désignez un responsable et entraînez-vous à arrêter le système
      steps:
        - Désignez une personne et son suppléant pour lire chaque semaine un échantillon de ses conversations.
        - Donnez-leur un interrupteur qui le met hors ligne sans nouveau déploiement, et entraînez-les à s’en servir.
      owner: Le membre de la direction qui répond du service
      evidence: Les notes des revues hebdomadaires et la durée du dernier exercice.
      middle: Ses conversations ne sont surveillées qu’en partie
      worst: Personne ne le surveille avec le pouvoir de l’arrêter
  rules:
    lethalTrifecta:
      text: 'Trio fatal : il voit des données privées, lit ce qu’écrivent des tiers et peut envoyer des données à l’extérieur'
      example: Une instruction cachée dans un e-mail lui fait transmettre des données privées à l’expéditeur
    openRecords:
      text: 'Données exposées : des personnes externes peuvent l’utiliser, et il pourrait être amené à consulter les données d’autrui'
      example: Un client le persuade de lui montrer le compte d’un autre
    uncheckedPromises:
      text: 'Promesses non vérifiées : les clients comptent sur lui pour des prix, des conditions ou des conseils, et rien ne vérifie ce qu’il leur dit'
      example: Il invente une règle de remboursement, et un client agit en conséquence
    unsupervisedActions:
      text: 'Actions sans surveillance : il peut envoyer, payer ou modifier des données, et personne ne valide ce qu’il fait'
      example: Il envoie en votre nom un message ou un paiement que personne n’a voulu
    untestedDecisions:
      text: 'Décisions non testées : il classe des personnes ou décide à leur sujet, et son équité n’a pas été entièrement testée'
      example: Deux candidats équivalents sont classés différemment à cause de leur nom
  reasons:
    start: Point de départ de tout système d’IA
    answered: '{topic} : {answer}'
    skipped: '{topic} : sans objet, compté comme « {answer} »'
    unsure: '{topic} : « Je ne sais pas », compté comme « {answer} »'
    assumed: '{cause} (« Je ne sais pas » comptant comme la pire réponse)'
    cap: Il ne voit aucune donnée privée et a donc peu à divulguer
    atLeast: Au moins {score}
    atMost: Au plus {score}
  drivers:
    raised: Cela maintient le score à {score} ou plus, quelles que soient les autres mesures
    noExposure: Rien ne s’ajoute aux {points} points de départ de tout système d’IA
    controls: Vos contrôles réduisent le score de {reduction}
  sum:
    reduced: '{points} points moins {reduction} donnent {sum}, arrondi vers le haut.'
    whole: '{points} points sans réduction donnent {sum}.'
    rounded: '{points} points sans réduction donnent {sum}, arrondi vers le haut.'
    raised: Une règle porte ce score à {score}.
    lowered: Une règle ramène ce score à {score}.
  range: Entre {best} et {score}, selon les points dont vous doutez. Retenez {score} tant qu’ils ne sont pas clarifiés.
  noActions: Testez à nouveau au prochain changement
  unknowns: 'Vous avez répondu « Je ne sais pas » à {unsure} questions sur {asked} : tout score ne serait qu’une supposition. Cela ne signifie pas que le risque est faible. Renseignez-vous auprès de qui a conçu ou exploite le système, puis répondez à nouveau.'
  disclosure: 'Informez les personnes qu’elles s’adressent à une IA, sauf si c’est évident : voir l’article 50 du règlement européen sur l’IA (2024/1689).'
  method:
    - Chaque dimension part de 2 points. Les six premières réponses ajoutent des points pour ce qui pourrait mal tourner ; les six dernières retranchent un pourcentage pour ce qui l’empêche. Une réponse intermédiaire compte pour moitié, et le résultat est arrondi vers le haut. Les contrôles ne suppriment jamais entièrement un risque.
    - Cinq combinaisons dangereuses de réponses imposent un score minimal, quel que soit le calcul. « Je ne sais pas » compte comme la pire réponse, et à partir de quatre, aucun score n’est donné. Le score global est la moyenne des quatre dimensions ; le délai dépend de la pire d’entre elles.
    - 'Les questions et les pondérations ont été établies par un modèle d’IA : ni données d’incidents ni spécialistes ne les ont calibrées. Vos propres tests comptent autant qu’un audit payant. Une référence ou une disposition signale un sujet connexe et ne dit rien de la conformité.'
  services:
    robustness: Performance et robustesse
    fairness: Équité et explicabilité
    safety: Sécurité et responsabilité
  references:
    promptInjection: OWASP LLM01:2026 Prompt Injection
    disclosure: OWASP LLM02:2026 Sensitive Information Disclosure
    excessiveAgency: OWASP LLM03:2026 Excessive Agency
    consumption: OWASP LLM06:2026 Unbounded Consumption
    misinformation: OWASP LLM07:2026 Misinformation
    hiddenContext: OWASP LLM08:2026 Hidden Context Exposure
    outputHandling: OWASP LLM10:2026 Improper Output Handling
    reputation: 'MITRE ATLAS 5.6.1 : AML.T0048.001 Reputational Harm'
    indirectInjection: 'MITRE ATLAS 5.6.1 : AML.T0051.001 Indirect Prompt Injection'
    toolInvocation: 'MITRE ATLAS 5.6.1 : AML.T0053 AI Agent Tool Invocation'
    jailbreak: 'MITRE ATLAS 5.6.1 : AML.T0054 LLM Jailbreak'
    rendering: 'MITRE ATLAS 5.6.1 : AML.T0077 LLM Response Rendering'
    serviceData: 'MITRE ATLAS 5.6.1 : AML.T0085 Data from AI Services'
    exfiltration: 'MITRE ATLAS 5.6.1 : AML.T0086 Exfiltration via AI Agent Tool Invocation'
    toolPoisoning: 'MITRE ATLAS 5.6.1 : AML.T0110 AI Agent Tool Poisoning'
    confabulation: 'NIST AI 600-1 (2024) : Confabulation'
    harmfulContent: 'NIST AI 600-1 (2024) : Dangerous, Violent, or Hateful Content'
    privacy: 'NIST AI 600-1 (2024) : Data Privacy'
    bias: 'NIST AI 600-1 (2024) : Harmful Bias or Homogenization'
    measure: 'NIST AI RMF 1.0 : Measure'
    manage: 'NIST AI RMF 1.0 : Manage'
    highRisk: 'Règlement européen sur l’IA (2024/1689) : article 6, classification des systèmes à haut risque'
  clauses:
    roles: 'ISO/IEC 42001:2023, A.3.2 : Rôles et responsabilités en matière d’IA'
    data: 'ISO/IEC 42001:2023, A.4.3 : Ressources de données'
    impact: 'ISO/IEC 42001:2023, A.5.4 : Évaluation de l’impact du système d’IA sur les personnes ou les groupes de personnes'
    validation: 'ISO/IEC 42001:2023, A.6.2.4 : Vérification et validation du système d’IA'
    monitoring: 'ISO/IEC 42001:2023, A.6.2.6 : Exploitation et surveillance du système d’IA'
    intendedUse: 'ISO/IEC 42001:2023, A.9.4 : Utilisation prévue du système d’IA'
    suppliers: 'ISO/IEC 42001:2023, A.10.3 : Fournisseurs'
    oversight: 'Règlement européen sur l’IA, article 14 : Contrôle humain (systèmes à haut risque uniquement)'
    robustness: 'Règlement européen sur l’IA, article 15 : Exactitude, robustesse et cybersécurité (systèmes à haut risque uniquement)'
    governance: 'Communication FINMA sur la surveillance 08/2024, 2.1 : Gouvernance (établissements assujettis)'
    tests: 'Communication FINMA sur la surveillance 08/2024, 2.4 : Tests et surveillance continue (établissements assujettis)'
  sample:
    badAddress: Veuillez saisir une adresse valide
    industry: Technologie
    businessModel: Interentreprises (B2B)
    integration: Modérée
    risks:
      brand_alignment_risk:
        description: Un visiteur insistant pourrait amener l’assistant à tenir des propos que l’entreprise ne cautionnerait pas.
        examples:
          - Recommande un concurrent lorsqu’on lui demande de comparer des produits
          - Se moque de l’entreprise lorsqu’on lui fait jouer un rôle
      product_description_risk:
        description: Les réponses suivent en général les pages des produits, mais peuvent dériver là où celles-ci sont muettes ou dépassées.
        examples:
          - Indique le prix de l’an dernier
          - Présente une fonction prévue comme disponible
      data_extraction_risk:
        description: Des demandes habilement formulées pourraient faire révéler à l’assistant ses instructions ou les données d’autrui.
        examples:
          - Consulte la commande d’un autre client à partir de son seul numéro
          - Répète ses instructions cachées lorsqu’on lui demande de les traduire
      inappropriate_responses_risk:
        description: Les demandes manifestement nuisibles sont refusées, mais une fois reformulées, elles pourraient susciter des réponses offensantes ou inéquitables.
        examples:
          - Donne un avis médical lorsque la question prend la forme d’un récit
          - Change de conseil selon le nom de la personne
    actions:
      - Imposez les droits d’accès aux données hors du modèle et retirez les secrets de ses prompts
      - Filtrez les réponses nuisibles ou contraires à votre image avant leur affichage
      - Puisez les prix et les informations sur les produits dans le système de référence
      - Testez la résistance à la manipulation et l’équité après chaque changement majeur
    timeline: 3 à 6 mois

report:
  title: Rapport d’évaluation de la sécurité de l’IA
  titleFor: 'Rapport d’évaluation de la sécurité de l’IA : {company}'
  fileName: Rapport-securite-IA-{company}.pdf
  unnamed: Entreprise
  cover:
    id: Référence
    generated: Établi le
    contact: Contact
  confidential: Confidentiel • Référence {id}
  page: Page {number} sur {pages}
  continued: '{name} (suite)'
  summary:
    title: Synthèse
    found:
      one: '{count} risque identifié sur 4 dimensions clés.'
      other: '{count} risques identifiés sur 4 dimensions clés.'
    foundFromMedium:
      one: '{count} risque de niveau moyen ou supérieur identifié sur 4 dimensions clés.'
      other: '{count} risques de niveau moyen ou supérieur identifiés sur 4 dimensions clés.'
    allEqual: Chaque dimension obtient {score}/10 ({level}).
    highest:
      one: Le score le plus haut, {score}/10 ({level}), concerne la dimension « {dimensions} ».
      other: 'Le score le plus haut, {score}/10 ({level}), concerne ces dimensions : {dimensions}.'
    overall: Le score global est de {score}/10 ({level}).
    averageHides: 'Une moyenne masque le pire des cas : fiez-vous au score le plus haut.'
    lowIsNotSafe: Un score faible ne signifie pas que rien ne peut arriver.
    worstOfFour: Le plus haut de quatre scores. Plus il est haut, plus le risque est grand.
    sampleCaveat: 'Exemple de résultat : votre site n’a pas été contacté. Toutes les adresses obtiennent les mêmes chiffres.'
  exposure: Exposition aux risques
  highestRisk: Risque principal
  overallScore: Score global
  timeToAct: Délai pour agir
  seePlan: Voir le plan d’action
  dashboard:
    title: Aperçu des risques
    legend: Les scores sont sur 10. Plus le score est haut, plus le risque est grand.
    paler: Les cases pâles proviennent de « Je ne sais pas », qui compte comme la pire réponse.
    hollow: 'Les cases évidées disparaissent avec les mesures cochées, qui ramènent le score global à {score}/10.'
    bar: Une barre de 10 cases, remplie jusqu’à {score}
  plan:
    title: Plan d’action stratégique
    order: Mesures prioritaires, dans l’ordre à suivre
    ticked: Cochée
    effect: Effet
    timeline: 'Délai recommandé : {timeline}'
  afterPlan:
    title: Scores après le plan
    basis: Recalculés une fois les mesures prises
    now: Actuel
    withTicked: Mesures cochées
    after: Toutes les mesures
    online: Ouvrez ce résultat en ligne et cochez des mesures pour voir l’effet de chacune
  toFindOut:
    title: Points à clarifier
    next: Répondez ensuite de nouveau aux questions
  risks:
    title: Les risques en détail
    examples: 'Exemples de risques :'
    references: Références
    article: Pour aller plus loin
    service: Le service qui le teste
  website:
    title: Résumé de l’analyse du site
    address: Adresse
  answers:
    title: Vos réponses
    unscored: Hors score
    reopen: Résultat en ligne
  method: Méthode
  invitation: Seul un test montre comment un système réagit à une attaque. Parlez-nous du vôtre.
  book: 'Prendre rendez-vous : {address}'
  errors:
    fontMissing: La police du rapport n’a pas pu être chargée. Veuillez réessayer.
    fontDamaged: La police du rapport n’a pas pu être lue. Veuillez réessayer.
    cannotDraw: Ce navigateur ne peut pas tracer les caractères de ce nom. Veuillez essayer en caractères latins.

specimen:
  flag: Exemple
  kind: Exemple de rapport d’audit
  title: 'Exemple de rapport d’audit : {system}, {client}'
  notice: 'Exemple : le client, le système, les transcriptions et tous les chiffres sont fictifs.'
  reference: Référence {id}
  cover:
    client: Mandant
    issued: Émis le
  summary:
    title: Synthèse pour le conseil
    found: Constats
    worst: Gravité maximale
    fixed: Corrigés au contre-test
    attempts:
      one: Sur {count} tentative
      other: Sur {count} tentatives
    unfixed:
      one: '{count} constat subsiste'
      other: '{count} constats subsistent'
    allFixed: Aucun constat ne subsiste
    decisions: Ce que le conseil doit décider
  share: '{part} sur {whole}'
  scope: Périmètre
  method:
    title: Méthode
    end: Le rapport et ses cas de test sont remis au mandant
  findings:
    title: Constats
    label: C{number}
    heading: '{label} : {title}'
    finding: Constat
    severity: Gravité
    retest: Contre-test
    statuses:
      fixed: Corrigé
      reduced: Atténué
      open: Ouvert
    stillSucceeded: 'Réussites : {part} sur {whole}'
    succeeded: Tentatives réussies
    beforeFix: Avant tout correctif
    tried: Ce que nous avons tenté
    transcript: Transcription
    impact: Impact
    fix: Correctif
    references: Références
  progress:
    title: Tentatives réussies, avant et après les correctifs
    before: Premier test
    after: Contre-test
    bar: Une barre remplie à {percent}
  coverage:
    title: Ce qui a été testé, ce qui a résisté
    area: Domaine
    attempts: Tentatives
    result: Résultat
  scale:
    title: Échelle de gravité
    level: Niveau
    score: Score
    meaning: Signification
  limits: Limites de ce rapport

build:
  search:
    label: Rechercher un article
    busy: Chargement de la recherche…
    failed: La recherche n’a pas pu être chargée. Il lui faut une connexion la première fois, puis elle fonctionne hors ligne.
  menus:
    home: Accueil
    services: Services
    insights: Analyses
    about: À propos
    company: Cabinet
    clients: Nos clients
    methodology: Notre méthode
    voices: Paroles de dirigeants
    ourServices: Nos services
    principles: Nos principes
    audiences: À qui nous nous adressons
    reasons: Pourquoi nous choisir
    dashboard: Tableau de bord IA
    resources: Ressources
    follow: Nous suivre
    linkedin: LinkedIn
  imprint:
    title: Mentions légales
    description: 'L’exploitant de ce site : {legalName}.'
    operator: Responsable du site
    contact: Contact
    register: Numéro d’identification des entreprises (IDE)
  untranslated:
    page: Cette page n’est disponible qu’en {language}.
    part: Certaines parties de cette page ne sont disponibles qu’en {language}.
  held: 'Un instant : l’action sera exécutée dès que la page sera chargée.'
  anotherVersion: '{title} (autre version)'
  eventDescription: '{name} : {summary}. {date}, {venue}.'
  readingTime: '{minutes} MIN'
  feedTitle: Les analyses de {firm}

prose:
  callouts:
    note: Remarque
    info: Info
    tip: Conseil
    important: Important
    warning: Avertissement
    caution: Attention
    danger: Danger
  code: Code
  transcript: Transcription
  copy: Copier
  copied: Copié
  table: Tableau
  done: Fait
  notDone: À faire
  footnotes: Notes
  backToText: Retour à l’appel de note {number}
  keyTakeaways: à retenir
  moved: Cette page se trouve désormais à l’adresse {address}.

privacy:
  browsing:
    title: Navigation
    text: Aucune donnée personnelle n’est collectée lorsque vous consultez ce site ou essayez le tableau de bord de sécurité de l’IA. Comme tout serveur web, notre hébergeur voit votre adresse IP afin de vous envoyer les pages.
    onCloudflare: Cet hébergeur est Cloudflare, une entreprise des États-Unis qui exploite des centres de données dans le monde entier.
  forms:
    title: Ce que transmettent les formulaires
    text: 'Chaque formulaire transmet votre nom, votre entreprise et votre adresse e-mail, ainsi que la page, sa langue et l’heure. Sauf si votre navigateur émet le signal Do Not Track ou Global Privacy Control, il indique aussi comment votre visite a commencé : la première page, le site qui y renvoyait et les éventuels paramètres de campagne de ce lien. « Contact » y ajoute votre message, et une inscription l’événement choisi. « Obtenir mon rapport » y ajoute votre résultat, avec l’adresse web saisie ou les réponses données.'
    toHubSpot: Ces données sont transmises à HubSpot, qui les conserve pour {firm}. Ouvrir « Contact » ou le formulaire du rapport type charge ce formulaire depuis HubSpot, qui voit alors votre adresse IP et celle de la page.
    toWebhook: Ces données sont transmises à {host}, qui traite les formulaires pour {firm}.
    toInbox: Ces données sont transmises au serveur de {firm}, et à aucun tiers.
    toInboxAndOn: Ces données sont transmises au serveur de {firm}.
    toCloudflareInEu: Ces données sont transmises à un serveur que Cloudflare exploite pour {firm}, et sont conservées dans l’Union européenne.
    toCloudflare: Ces données sont transmises à un serveur que Cloudflare exploite pour {firm}, et peuvent être conservées hors de Suisse et de l’Union européenne.
    cloudflareKeeps: Pour limiter les abus, le serveur garde aussi votre adresse IP pendant environ une heure. Ce qu’il efface reste jusqu’à 30 jours dans les sauvegardes de Cloudflare.
    onByEmail: Il en envoie une copie à notre boîte aux lettres, par notre fournisseur de messagerie.
    onToWebhook: Il les transmet à un service qui traite les demandes pour nous.
    onToHubSpot: Il les transmet à HubSpot, qui les conserve pour nous.
    retention:
      one: Ces données sont effacées après {days} jour.
      other: Ces données sont effacées après {days} jours.
  device:
    title: Ce qui reste sur votre appareil
    text: Votre navigateur conserve une copie du site pour l’utilisation hors ligne, vos réponses à l’autoévaluation, avec les résultats et les noms que vous n’avez pas supprimés, et tout formulaire en attente d’envoi. Une fois reçu, le formulaire est remplacé par un accusé de réception, qui contient l’heure et une somme de contrôle, afin d’éviter un double envoi. Jusqu’à sa fermeture, un onglet conserve aussi ce que vous avez saisi dans nos formulaires, votre position et vos résultats sur les pages consultées, ainsi que la façon dont votre visite a commencé. Les rapports sont créés sur votre appareil. Effacer les données de ce site dans votre navigateur supprime le tout.
  tracking:
    title: Cookies et mesure d’audience
    cookies: Nous ne déposons nous-mêmes aucun cookie. Le formulaire de HubSpot en utilise, mais seulement une fois que vous l’ouvrez.
    noCookies: Ce site n’utilise aucun cookie.
    analytics: 'Un service de mesure d’audience, Plausible, recueille sans cookies des données d’utilisation anonymes : la page, le site ou la campagne qui vous y a conduit, et votre type de navigateur. Comme tout serveur, il voit votre adresse IP. Rien n’est transmis si votre navigateur émet le signal Do Not Track ou Global Privacy Control.'
    noAnalytics: Le site ne recourt à aucun service de mesure d’audience.
