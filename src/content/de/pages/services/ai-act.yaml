# Machine-made translation: delete this line once it has been reviewed.

title: Bereit für die KI-Verordnung
description: Was die KI-Verordnung der EU von Ihrem System verlangt, ab wann, und welche Nachweise Sie zuerst brauchen.
sections:
  - id: hero
    label: KI-Verordnung der EU
    title: Wissen, wo Sie stehen
    text: Die Verordnung erfasst ein Schweizer Unternehmen, sobald sein System oder dessen Ausgabe in der EU verwendet wird. Wir klären, was sie von Ihnen verlangt, und testen dann, ob Ihr System es erfüllt.
    buttons:
      - id: questions
        label: Fragen beantworten
      - id: contact
        label: Kontakt aufnehmen
    sheet:
      label: Beispiel einer Einstufung
      title: Ein eingekauftes Tool, das Bewerbungen reiht
      items:
        - id: used
          title: Einsatzort
          text: Die EU
        - id: role
          title: Ihre Rolle
          text: Betreiber
        - id: class
          title: Klasse
          text: Hochrisiko
        - id: basis
          title: Grundlage
          text: Anhang III Nr. 4 Bst. a
        - id: from
          title: Pflichten ab
          text: 2. Dezember 2027
  - id: dates
    title: Ab wann sie gilt
    text: Die Pflichten gelten schrittweise. Dies sind die Daten nach dem Rechtsstand vom 30. Dezember 2026.
    items:
      - id: bans
        value: 2025
        title: Verbote und KI-Kompetenz
        text: Seit dem 2. Februar. Die Pflichten für Modelle mit allgemeinem Verwendungszweck folgten am 2. August.
      - id: transparency
        value: 2026
        title: Transparenz
        text: Seit dem 2. August müssen Menschen erfahren, dass sie es mit KI zu tun haben.
      - id: uses
        value: 2027
        title: Hochriskante Anwendungen
        text: Ab dem 2. Dezember für Personalauswahl, Kredite und die übrigen Zwecke in Anhang III.
      - id: products
        value: 2028
        title: Hochriskante Produkte
        text: Ab dem 2. August für KI in regulierten Produkten wie Medizinprodukten.
  - id: classes
    title: Der Zweck bestimmt die Klasse
    text: |-
      Dasselbe Modell kann einen Newsletter entwerfen oder Bewerbungen vorsortieren. Die Verordnung fragt, **wozu das System dient**, und nicht nach Ihrer Branche oder seiner Technik.

      Einige Praktiken sind verboten. Die aufgeführten Zwecke sind hochriskant, auch wenn ein Mensch das Ergebnis freigibt. Chatbots und erzeugte Inhalte müssen als solche erkennbar sein. Im Übrigen verlangt die Verordnung nur, dass Sie die KI-Kompetenz Ihres Personals fördern.
    caption: "Von oben: verboten, Hochrisiko, Transparenz, minimal. Die meisten Pflichten treffen die zweite Klasse."
  - id: scope
    title: Was wir prüfen
    items:
      - id: class
        title: Rolle und Klasse
        text: Ob Sie Anbieter oder Betreiber sind und welche Klasse gilt. Unsere Fragen geben eine erste Antwort.
      - id: robustness
        title: Genauigkeit und Sicherheit
        text: Nach Artikel 15 muss ein Hochrisiko-System Fehlern und Angriffen standhalten. Wir stellen das auf die Probe.
      - id: oversight
        title: Aufsicht und Logs
        text: Ob ein Mensch das System verstehen, übersteuern und anhalten kann und ob die Logs zeigen würden, was geschah.
  - id: method
    title: So gehen wir vor
    text: Wir liefern technische Nachweise für Sie und Ihre Rechtsberatung. Das ist weder eine Rechtsauskunft noch eine Konformitätsbewertung.
    items:
      - id: inventory
        title: Systeme erfassen
        text: Wir halten fest, wozu jedes dient, wer es gebaut hat und wo seine Ausgabe verwendet wird.
      - id: duties
        title: An den Pflichten messen
        text: Jede Pflicht, die sich testen lässt, erhält einen Test. Für die übrigen nennen wir das Dokument, das ihre Erfüllung belegen würde.
      - id: plan
        title: Lücken ordnen
        text: Sie erhalten jede Lücke mit Nachweis, in der Reihenfolge der Fristen.
  - id: posts
    title: Aus unseren Einblicken
  - id: closing
    title: Beginnen Sie mit Ihren Antworten.
    text: Die Fragen laufen in Ihrem Browser und enden mit Ihrer voraussichtlichen Klasse, den Pflichten und den Fristen.
    buttons:
      - id: questions
        label: Fragen beantworten
      - id: contact
        label: Kontakt aufnehmen
