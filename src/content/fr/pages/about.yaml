# Machine-made translation: delete this line once it has been reviewed.

title: À propos
description: Pourquoi {firm.name} teste des systèmes d’IA sans en concevoir, et qui fait ce travail.
sections:
  - id: about-us
    title: À propos
    text: "{firm.name} est un cabinet d’audit indépendant, spécialisé dans les systèmes d’IA. Nous les testons, disons ce que nous avons constaté, et le signons."
  - id: our-story
    title: Notre histoire
    motto: Le maçon vérifie son mur au fil à plomb, parce que le fil n’a rien à gagner au résultat.
    text: |-
      Les comptes sont révisés et les ponts inspectés par d’autres que leurs auteurs. Aujourd’hui, des systèmes d’IA annoncent des prix, lisent des dossiers privés et agissent pour autrui, et la plupart ne sont vérifiés que par l’équipe qui souhaite les lancer.

      Cette équipe sait ce que le système est censé faire, et c’est justement ce qui l’empêche de voir ce qu’il fera d’autre. Un test d’intrusion classique ne comble pas cette lacune : il cherche des failles dans le code, alors qu’une phrase ordinaire suffit à tromper un modèle de langage.

      Notre raison d’être est ce regard extérieur. Nous réunissons les tests de sécurité, la recherche en apprentissage automatique et la discipline de l’audit : un périmètre écrit, une preuve pour chaque affirmation et des limites clairement énoncées. Comme nous ne développons aucun produit d’IA, nous ne sommes jamais juge et partie.
