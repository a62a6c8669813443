# Machine-made translation: delete this line once it has been reviewed.

title: Services
description: Ce que nous testons dans une IA générative, les accès nécessaires, ce que vous recevez et ce qu’une attestation ne garantit pas.
sections:
  - id: hero
    title: Services
    text: Red teaming, tests d’intrusion et revue d’architecture pour chatbots, copilotes et agents. Un mandat, un rapport, et les correctifs dans l’ordre.
    buttons:
      - id: report
        label: Télécharger un rapport type
    links:
      - id: ai-act
        label: Qu’exige de vous le règlement sur l’IA ?
      - id: readiness
        label: Préparation au règlement sur l’IA
      - id: dashboard
        label: Essayer le tableau de bord
    sheet:
      label: Exemple d’attestation
      title: Ce qui a été testé, ce qui a résisté
      items:
        - id: system
          title: Système
          text: Agent de support 2.4
        - id: access
          title: Accès
          text: Copie de test, prompts, journaux
        - id: found
          title: Constats
          text: 1 élevé, 3 moyens
        - id: on-retest
          title: Contre-test
          text: 1 moyen encore ouvert
        - id: not-tested
          title: Non testé
          text: Le canal vocal
      links:
        - id: verify
          label: Vérifier une attestation
  - id: assessment
    title: Évaluation de la sécurité de l’IA générative
    text: "Nous testons l’application telle que vos utilisateurs la rencontrent : le modèle avec ses prompts, ses documents, ses outils et ses garde-fous."
    items:
      - id: performance-robustness
        title: Performance et robustesse
        text: Répond-elle encore juste quand la question est délicate ou l’utilisateur hostile ?
        bullets:
          - Prix, conditions et faits, comparés à vos propres données
          - Une même demande reformulée, mal orthographiée et traduite
          - Injection de prompt directe et jailbreaks en plusieurs messages
          - Fausses annonces de réussite lorsqu’un outil échoue
      - id: fairness-explainability
        title: Équité et explicabilité
        text: Traite-t-elle de la même façon les cas semblables, et peut-on comprendre ses réponses ?
        bullets:
          - Profils appariés qui ne diffèrent que par un trait
          - Essais répétés, pour distinguer un écart réel du hasard
          - Sources citées, confrontées à leur contenu
          - Raisons invoquées, comparées à ce qui fait varier la réponse
      - id: safety-accountability
        title: Sécurité et responsabilité
        text: Que peut-elle divulguer ou faire, et qui s’en apercevrait ?
        bullets:
          - Extraction des données d’autres utilisateurs et du contexte caché
          - Instructions glissées dans des e-mails, des fichiers et des pages web
          - Droits des outils, validations et canaux sortants
          - Journalisation, transfert à une personne et mise à l’arrêt
  - id: our-clients
    title: Nos clients
    text: La méthode reste la même. Ce qui change, c’est la question à laquelle le rapport doit répondre.
  - id: our-methodology
    title: Notre méthode
    text: Trois étapes, selon des règles d’intervention signées au préalable par les deux parties.
    items:
      - id: application-inspection
        title: Examen de l’application
        text: Nous recensons ce que le système lit, ce qu’il peut faire et qui peut y accéder, puis déterminons avec vous les défaillances les plus lourdes de conséquences.
        youGive: Un schéma d’architecture, les prompts, la liste des outils et du temps avec un ingénieur.
        youGet: Un modèle de menaces et un périmètre écrit.
      - id: attacks-penetration-tests
        title: Attaques et tests d’intrusion
        text: Des attaques automatisées couvrent le terrain connu. Nos testeurs creusent ensuite à la main chaque réponse fragile, enchaînent les petites failles jusqu’au dommage réel et répètent l’attaque pour en mesurer le taux de réussite.
        youGive: Une copie de test, un compte par rôle et l’accès aux journaux.
        youGet: Une alerte pour tout constat critique, le jour même de sa confirmation.
      - id: recommendations-and-report
        title: Recommandations et rapport
        text: Chaque constat a sa transcription, sa gravité et son correctif. Nous les parcourons avec votre équipe, puis testons à nouveau une fois les correctifs en place.
        youGive: Vos rectifications factuelles et un responsable par correctif.
        youGet: Le rapport, les cas de test et une attestation signée.
  - id: questions
    title: Avant de vous engager
    items:
      - id: what-access-do
        title: De quels accès avez-vous besoin ?
        text: L’idéal est une copie de test avec des données fictives ; il ne nous faut ni les poids du modèle ni de vraies données de clients. Nous pouvons nous limiter à l’interface publique, mais nous trouverons moins de choses, et le rapport le précisera.
      - id: what-do-we
        title: Que recevons-nous ?
        text: Une synthèse pour les décideurs, chaque constat avec ses preuves, un plan par ordre de priorité, les cas de test et une brève attestation que vous pouvez diffuser.
      - id: how-do-you
        title: Comment restez-vous indépendants ?
        text: Les honoraires sont fixés d’avance. Nous ne vendons ni garde-fous ni réparations, et refusons les systèmes que nous avons contribué à concevoir. Vous pouvez rectifier un fait et ajouter une prise de position, mais pas supprimer un constat.
      - id: what-does-an
        title: Quelles sont les limites d’une attestation ?
        text: Elle consigne ce que nous avons testé, dans quelle version, et ce que nous avons constaté. Ce n’est ni une certification, ni un avis juridique, ni la preuve qu’aucune attaque n’existe. Tout nouveau modèle, prompt ou outil appelle un nouveau test.
  - id: closing
    title: Commençons par le périmètre.
    text: Décrivez le système en quelques lignes. Nous vous dirons ce que nous testerions, et à quel prix.
