# Machine-made translation: delete this line once it has been reviewed.
venue: Unlimitrust Campus
summary: Ein Abend mit Fachleuten für KI-Sicherheit
about: |-
  Drei Kurzreferate darüber, wie KI-Systeme versagen, sobald sie öffentlich zugänglich sind, und wie man es als Erster erfährt.

  Der Abend richtet sich an alle, die solche Systeme freigeben, entwickeln oder einkaufen. Bringen Sie eine schwierige Frage mit.
announcement:
  product: unsere Beurteilung generativer KI
  text: Zum Abschluss lancieren wir unsere Beurteilung und verfolgen einen Befund vom Angriff bis zur Korrektur.
speakers:
  - name: Security Researcher
    role: Wie man Agenten angreift
  - name: Fachperson IT-Recht
    role: Wer für einen Chatbot haftet
  - name: Risk Officer
    role: Welche Nachweise ein Verwaltungsrat braucht
agenda:
  - title: Empfang
    description: Türöffnung.
  - title: Begrüssung
    description: Warum KI einen Test von aussen braucht.
  - title: Erstes Referat
    description: Wie eine einzige E-Mail einen Agenten gegen seinen Nutzer wendet.
  - title: Zweites Referat
    description: Was die Zusage eines Chatbots rechtlich bedeutet.
  - title: Drittes Referat
    description: Welche Nachweise ein Verwaltungsrat verlangen sollte.
  - title: Offizielle Lancierung und Präsentation
    description: Unsere Beurteilung, Schritt für Schritt.
  - title: Apéro und Networking
    description: Treffen Sie die Referierenden.
