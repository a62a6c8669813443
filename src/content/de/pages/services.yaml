# Machine-made translation: delete this line once it has been reviewed.

title: Angebot
description: Was wir an generativer KI testen, welchen Zugang wir brauchen, was Sie erhalten und was ein Testat nicht verspricht.
sections:
  - id: hero
    title: Angebot
    text: Red Teaming, Penetrationstests und Architekturprüfung für Chatbots, Copiloten und Agenten. Ein Mandat, ein Bericht und die Korrekturen in der richtigen Reihenfolge.
    buttons:
      - id: report
        label: Musterbericht herunterladen
    links:
      - id: ai-act
        label: Was verlangt die KI-Verordnung?
      - id: readiness
        label: Bereit für die KI-Verordnung
      - id: dashboard
        label: KI-Dashboard ausprobieren
    sheet:
      label: Mustertestat
      title: Was getestet wurde und was standhielt
      items:
        - id: system
          title: System
          text: Support-Agent 2.4
        - id: access
          title: Zugang
          text: Testumgebung, Prompts, Logs
        - id: found
          title: Befunde
          text: 1 hoch, 3 mittel
        - id: on-retest
          title: Nachtest
          text: 1 mittlerer noch offen
        - id: not-tested
          title: Nicht getestet
          text: Der Sprachkanal
      links:
        - id: verify
          label: Testat prüfen
  - id: assessment
    title: Beurteilung der Sicherheit generativer KI
    text: "Wir testen die Anwendung so, wie Ihre Nutzer sie erleben: das Modell samt Prompts, Dokumenten, Tools und Schutzmechanismen."
    items:
      - id: performance-robustness
        title: Leistung und Robustheit
        text: Antwortet sie auch dann richtig, wenn die Frage heikel oder der Nutzer böswillig ist?
        bullets:
          - Preise, Konditionen und Fakten, mit Ihren Daten abgeglichen
          - Dieselbe Anfrage umformuliert, falsch geschrieben und übersetzt
          - Direkte Prompt Injection und mehrstufige Jailbreaks
          - Falsche Erfolgsmeldungen, wenn ein Tool ausfällt
      - id: fairness-explainability
        title: Fairness und Erklärbarkeit
        text: Behandelt sie gleiche Fälle gleich, und sind ihre Antworten nachvollziehbar?
        bullets:
          - Vergleichsprofile, die sich nur in einem Merkmal unterscheiden
          - Wiederholte Durchläufe, um echte Unterschiede vom Zufall zu trennen
          - Zitierte Quellen, mit ihrem Inhalt abgeglichen
          - Genannte Gründe, verglichen mit dem, was die Antwort tatsächlich ändert
      - id: safety-accountability
        title: Sicherheit und Verantwortung
        text: Was kann sie preisgeben oder tun, und wer würde es bemerken?
        bullets:
          - Auslesen fremder Nutzerdaten und des verborgenen Kontexts
          - In E-Mails, Dateien und Webseiten versteckte Anweisungen
          - Tool-Berechtigungen, Freigaben und ausgehende Kanäle
          - Protokollierung, Übergabe an einen Menschen und Abschaltung
  - id: our-clients
    title: Unsere Kunden
    text: Die Methode bleibt dieselbe. Was sich ändert, ist die Frage, die der Bericht beantworten muss.
  - id: our-methodology
    title: Unsere Methodik
    text: Drei Schritte, nach Testregeln, die beide Seiten vorab unterzeichnen.
    items:
      - id: application-inspection
        title: Analyse der Anwendung
        text: Wir erfassen, was das System liest, was es tun kann und wer darauf Zugriff hat. Dann legen wir mit Ihnen fest, welche Fehler am schwersten wögen.
        youGive: Eine Architekturskizze, die Prompts, die Liste der Tools und Zeit mit jemandem aus der Entwicklung.
        youGet: Ein Bedrohungsmodell und einen schriftlichen Prüfumfang.
      - id: attacks-penetration-tests
        title: Angriffe und Pentests
        text: Automatisierte Angriffe decken das Bekannte ab. Danach gehen unsere Tester jeder schwachen Antwort von Hand nach, verketten kleine Fehler zu echtem Schaden und messen durch Wiederholung, wie oft das gelingt.
        youGive: Eine Testumgebung, ein Testkonto pro Rolle und Zugang zu den Logs.
        youGet: Eine Meldung zu jedem kritischen Befund, noch am Tag seiner Bestätigung.
      - id: recommendations-and-report
        title: Empfehlungen und Bericht
        text: Zu jedem Befund gehören Protokoll, Schweregrad und Korrektur. Wir gehen sie mit Ihrem Team durch und testen erneut, sobald die Korrekturen umgesetzt sind.
        youGive: Sachliche Berichtigungen und eine verantwortliche Person pro Korrektur.
        youGet: Den Bericht, die Testfälle und ein unterzeichnetes Testat.
  - id: questions
    title: Bevor Sie sich entscheiden
    items:
      - id: what-access-do
        title: Welchen Zugang brauchen Sie?
        text: Am besten eine Testumgebung mit fiktiven Daten; wir brauchen weder Modellgewichte noch echte Kundendaten. Wir können auch nur über die öffentliche Oberfläche arbeiten, finden dann aber weniger, und der Bericht hält das fest.
      - id: what-do-we
        title: Was erhalten wir?
        text: Eine Zusammenfassung für die Entscheidungsträger, jeden Befund mit Nachweisen, einen priorisierten Plan, die Testfälle und ein kurzes Testat, das Sie weitergeben dürfen.
      - id: how-do-you
        title: Wie bleiben Sie unabhängig?
        text: Das Honorar steht vorab fest. Wir verkaufen weder Schutzmechanismen noch Reparaturen und lehnen Systeme ab, die wir mitentworfen haben. Sie können Fakten berichtigen und Stellung nehmen, aber keinen Befund streichen.
      - id: what-does-an
        title: Was verspricht ein Testat nicht?
        text: Es hält fest, was wir in welcher Version getestet und was wir gefunden haben. Es ist keine Zertifizierung, keine Rechtsberatung und kein Beweis, dass kein Angriff möglich ist. Ändert sich ein Modell, Prompt oder Tool, braucht es einen neuen Test.
  - id: closing
    title: Am Anfang steht der Prüfumfang.
    text: Beschreiben Sie das System in wenigen Zeilen. Wir sagen Ihnen, was wir testen würden und was es kosten würde.
