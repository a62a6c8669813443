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
  - id: security-researcher
    name: Security Researcher
    role: Wie man Agenten angreift
  - id: technology-lawyer
    name: Fachperson IT-Recht
    role: Wer für einen Chatbot haftet
  - id: risk-officer
    name: Risk Officer
    role: Welche Nachweise ein Verwaltungsrat braucht
agenda:
  - id: reception
    title: Empfang
    description: Türöffnung.
  - id: opening
    title: Begrüssung
    description: Warum KI einen Test von aussen braucht.
  - id: first-talk
    title: Erstes Referat
    description: Wie eine einzige E-Mail einen Agenten gegen seinen Nutzer wendet.
  - id: second-talk
    title: Zweites Referat
    description: Was die Zusage eines Chatbots rechtlich bedeutet.
  - id: third-talk
    title: Drittes Referat
    description: Welche Nachweise ein Verwaltungsrat verlangen sollte.
  - id: official-launch-and
    title: Offizielle Lancierung und Präsentation
    description: Unsere Beurteilung, Schritt für Schritt.
  - id: cocktails-and-networking
    title: Apéro und Networking
    description: Treffen Sie die Referierenden.
