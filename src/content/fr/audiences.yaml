# Machine-made translation: delete this line once it has been reviewed.
- id: corporates
  title: Entreprises
  subtitle: Sachez ce que l’on peut obtenir de votre assistant avant qu’un client ne le découvre.
  bullets:
    - Des tests avant le lancement et à chaque changement de modèle
    - L’examen de l’IA d’un fournisseur avant de signer
    - Des preuves pour la gestion des risques, le service juridique et l’audit interne
    - Des correctifs classés par priorité pour vos ingénieurs
- id: public-institutions
  title: Institutions publiques
  subtitle: Montrez qu’un service traite chacun sur un pied d’égalité et protège ses données.
  bullets:
    - Des tests d’équité dans chaque langue proposée
    - Des critères de réception pour vos marchés publics
    - Un examen du contrôle humain et des voies de recours
    - Une synthèse destinée à la publication
- id: venture-capital
  title: Capital-risque
  subtitle: Voyez comment le produit se comporte hors démonstration, avant d’investir.
  bullets:
    - Un audit technique dans les délais de la transaction
    - Les promesses du dossier, vérifiées sur le produit
    - Un état des dépendances aux modèles et aux données
    - Une même échelle pour tout le portefeuille
- id: startups
  title: Start-up
  subtitle: Répondez à l’examen de sécurité d’un grand compte par un avis indépendant.
  bullets:
    - Un premier périmètre ciblé, au forfait
    - Une revue d’architecture tant que changer coûte peu
    - Une attestation à remettre aux acheteurs
    - Des cas de test à intégrer à votre pipeline
