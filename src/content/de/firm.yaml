# Machine-made translation: delete this line once it has been reviewed.
tagline: Wir testen. Wir testieren. Vertrauen Sie Ihrer KI.
