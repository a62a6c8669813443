# Machine-made translation: delete this line once it has been reviewed.
venue: Campus Unlimitrust
summary: Une soirée avec des experts de la sécurité de l’IA
about: |-
  Trois brefs exposés sur les défaillances des systèmes d’IA une fois ouverts au public, et sur les moyens de les découvrir en premier.

  La soirée s’adresse à celles et ceux qui approuvent, conçoivent ou achètent ces systèmes. Venez avec une question difficile.
announcement:
  product: notre évaluation de l’IA générative
  text: Nous clôturons la soirée par le lancement de notre évaluation, en suivant un constat de l’attaque au correctif.
speakers:
  - id: security-researcher
    name: Spécialiste cybersécurité
    role: Comment on attaque un agent
  - id: technology-lawyer
    name: Juriste en droit des technologies
    fallback: JT
    role: Qui est responsable d’un chatbot
  - id: risk-officer
    name: Responsable des risques
    fallback: RR
    role: Quelles preuves pour un conseil d’administration
agenda:
  - id: reception
    title: Accueil
    description: Ouverture des portes.
  - id: opening
    title: Introduction
    description: Pourquoi l’IA a besoin d’un test externe.
  - id: first-talk
    title: Premier exposé
    description: Comment un seul e-mail retourne un agent contre son utilisateur.
  - id: second-talk
    title: Deuxième exposé
    description: Ce que vaut en droit la promesse d’un chatbot.
  - id: third-talk
    title: Troisième exposé
    description: Les preuves qu’un conseil d’administration devrait exiger.
  - id: official-launch-and
    title: Lancement officiel et présentation
    description: Notre évaluation, étape par étape.
  - id: cocktails-and-networking
    title: Apéritif et réseautage
    description: Rencontrez les intervenants.
