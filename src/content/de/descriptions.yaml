# Machine-made translation: delete this line once it has been reviewed.

assess: Sehen Sie einen Musterbericht zu KI-Risiken oder beantworten Sie 12 Fragen für Ihr eigenes Ergebnis. Direkt im Browser, mit PDF.
insights: Artikel zur Sicherheit von KI und kurze Berichte über echte KI-Pannen.
