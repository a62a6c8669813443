# Machine-made translation: delete this line once it has been reviewed.
home: Red teaming, tests d’intrusion et revue d’architecture indépendants pour les systèmes d’IA, avec un rapport de correctifs classés par priorité.
about: Pourquoi {firm.name} teste des systèmes d’IA sans en concevoir, et qui fait ce travail.
services: Ce que nous testons dans une IA générative, les accès nécessaires, ce que vous recevez et ce qu’une attestation ne garantit pas.
assess: Voyez un exemple de rapport sur les risques de l’IA, ou répondez à 12 questions pour obtenir le vôtre en PDF, dans votre navigateur.
insights: Des articles sur la sûreté et la sécurité de l’IA, et de brèves fiches sur des incidents réels.
