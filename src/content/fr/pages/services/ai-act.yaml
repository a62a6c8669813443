# Machine-made translation: delete this line once it has been reviewed.

title: Préparation au règlement sur l’IA
description: Ce que le règlement européen sur l’IA exige de votre système, dès quand, et les preuves à réunir d’abord.
sections:
  - id: hero
    label: Règlement européen sur l’IA
    title: Sachez où vous en êtes
    text: Le règlement concerne une entreprise suisse dès que son système, ou ce qu’il produit, est utilisé dans l’UE. Nous établissons ce qu’il exige de vous, puis testons si votre système y répond.
    buttons:
      - id: questions
        label: Répondre aux questions
      - id: contact
        label: Nous contacter
    sheet:
      label: Exemple de classification
      title: Un outil acheté qui classe des candidatures
      items:
        - id: used
          title: Lieu d’utilisation
          text: L’UE
        - id: role
          title: Votre rôle
          text: Déployeur
        - id: class
          title: Classe
          text: À haut risque
        - id: basis
          title: Base
          text: Annexe III, point 4 a)
        - id: from
          title: Obligations dès le
          text: 2 décembre 2027
  - id: dates
    title: Le calendrier
    text: Les obligations s’appliquent par étapes. Voici les dates prévues par le texte au 30 décembre 2026.
    items:
      - id: bans
        value: 2025
        title: Interdictions et maîtrise de l’IA
        text: Depuis le 2 février. Les obligations des modèles à usage général ont suivi le 2 août.
      - id: transparency
        value: 2026
        title: Transparence
        text: Depuis le 2 août, les personnes doivent savoir qu’elles ont affaire à une IA.
      - id: uses
        value: 2027
        title: Usages à haut risque
        text: Dès le 2 décembre, pour le recrutement, le crédit et les autres usages de l’annexe III.
      - id: products
        value: 2028
        title: Produits à haut risque
        text: Dès le 2 août, pour l’IA des produits réglementés, tels les dispositifs médicaux.
  - id: classes
    title: La destination fixe la classe
    text: |-
      Un même modèle peut rédiger une lettre d’information ou présélectionner des candidats. Le règlement s’attache à **ce à quoi sert le système**, et non à votre secteur ou à sa technologie.

      Quelques pratiques sont interdites. Les usages énumérés sont à haut risque, même si une personne valide le résultat. Les chatbots et les contenus générés doivent être reconnaissables. Pour le reste, le règlement demande seulement de soutenir la maîtrise de l’IA par votre personnel.
    caption: "De haut en bas : interdit, à haut risque, transparence, minimal. La plupart des obligations visent la deuxième classe."
  - id: scope
    title: Ce que nous examinons
    items:
      - id: class
        title: Rôle et classe
        text: Êtes-vous fournisseur ou déployeur, et quelle classe s’applique ? Nos questions donnent une première réponse.
      - id: robustness
        title: Exactitude et sécurité
        text: L’article 15 exige qu’un système à haut risque résiste aux erreurs et aux attaques. Nous le mettons à l’épreuve.
      - id: oversight
        title: Contrôle humain et journaux
        text: Une personne peut-elle comprendre, corriger et arrêter le système, et ses journaux montreraient-ils ce qui s’est passé ?
  - id: method
    title: Le déroulement
    text: Notre travail fournit des preuves techniques, à vous et à vos juristes. Ce n’est ni un avis juridique ni une évaluation de la conformité.
    items:
      - id: inventory
        title: Recenser les systèmes
        text: Nous notons à quoi sert chacun, qui l’a conçu et où ses résultats sont utilisés.
      - id: duties
        title: Tester selon les obligations
        text: Chaque obligation qui s’y prête fait l’objet d’un test. Pour les autres, nous indiquons le document qui en prouverait le respect.
      - id: plan
        title: Classer les écarts
        text: Vous recevez chaque écart avec ses preuves, dans l’ordre des échéances.
  - id: posts
    title: Nos analyses
  - id: closing
    title: Commencez par vos réponses.
    text: Les questions s’affichent dans votre navigateur et aboutissent à votre classe, vos obligations et vos échéances probables.
    buttons:
      - id: questions
        label: Répondre aux questions
      - id: contact
        label: Nous contacter
