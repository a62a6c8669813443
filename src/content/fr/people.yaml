# Machine-made translation: delete this line once it has been reviewed.
- id: management-team
  title: Direction
  people:
    - id: ceo
      name: Cofondateur et CEO
      company: Mandats et indépendance
      description: |-
        Convient du périmètre de chaque mandat et vérifie l’absence de conflit d’intérêts avant le début des travaux.

        Signe chaque attestation et présente les constats au conseil d’administration du client, en termes clairs.
    - id: cto
      name: Cofondateur et CTO
      company: Red teaming et méthode
      description: |-
        Dirige l’équipe offensive et tient à jour la bibliothèque d’attaques dont part chaque évaluation.

        Reproduit chaque constat de niveau élevé ou critique avant qu’il ne figure dans un rapport.
- id: scientific-team
  title: Équipe scientifique
  people:
    - id: professor
      name: Professeur en apprentissage automatique
      company: Conseil scientifique
      description: |-
        Examine nos échantillons, nos mesures et nos rapports, pour qu’un résultat signifie bien ce que nous en disons.

        Intègre à la méthode les recherches récentes sur les attaques et les défenses.
- id: strategic-team
  title: Équipe stratégique
  people:
    - id: regulation
      name: Spécialiste réglementaire
      company: Règles européennes et suisses sur l’IA
      description: Suit le règlement européen sur l’IA et les règles sectorielles suisses, et relie nos constats aux obligations qui préoccupent les juristes du client.
    - id: industry
      name: Expert sectoriel
      company: Finance et services publics
