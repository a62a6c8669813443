# Machine-made translation: delete this line once it has been reviewed.

assess: Voyez un exemple de rapport sur les risques de l’IA, ou répondez à 12 questions pour obtenir le vôtre en PDF, dans votre navigateur.
insights: Des articles sur la sûreté et la sécurité de l’IA, et de brèves fiches sur des incidents réels.
