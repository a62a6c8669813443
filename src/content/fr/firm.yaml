# Machine-made translation: delete this line once it has been reviewed.
tagline: Nous testons. Nous attestons. Fiez-vous à votre IA.
