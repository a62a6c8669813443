# Machine-made translation: delete this line once it has been reviewed.
- id: security
  quote: |-
    Nos tests vérifiaient que l’assistant fonctionnait. Les leurs cherchaient ce qu’un inconnu pouvait lui faire faire.

    Chaque constat était accompagné de la conversation qui l’avait produit : il n’y avait rien à contester.
  name: Responsable de la sécurité de l’information
  title: Services financiers
- id: digital
  quote: |-
    Le rapport disait ce qui avait été testé et, tout aussi clairement, ce qui ne l’avait pas été.

    C’est ce qui nous a permis de le soumettre à notre commission de surveillance.
  name: Responsable des services numériques
  title: Administration publique
