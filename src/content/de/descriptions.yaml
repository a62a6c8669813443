# Machine-made translation: delete this line once it has been reviewed.
home: Unabhängiges Red Teaming, Penetrationstests und Architekturprüfung für KI-Systeme, mit einem Bericht und priorisierten Korrekturen.
about: Warum {firm.name} KI-Systeme testet, aber keine baut, und wer diese Arbeit leistet.
services: Was wir an generativer KI testen, welchen Zugang wir brauchen, was Sie erhalten und was ein Testat nicht verspricht.
assess: Sehen Sie einen Musterbericht zu KI-Risiken oder beantworten Sie 12 Fragen für Ihr eigenes Ergebnis. Direkt im Browser, mit PDF.
insights: Artikel zur Sicherheit von KI und kurze Berichte über echte KI-Pannen.
