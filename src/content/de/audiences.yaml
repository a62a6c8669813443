# Machine-made translation: delete this line once it has been reviewed.
- id: corporates
  title: Unternehmen
  subtitle: Erfahren Sie, wozu sich Ihr Assistent überreden lässt, bevor es ein Kunde herausfindet.
  bullets:
    - Tests vor dem Start und nach jedem Modellwechsel
    - Prüfung der KI eines Anbieters vor Vertragsabschluss
    - Nachweise für Risikomanagement, Rechtsdienst und interne Revision
    - Priorisierte Korrekturen für Ihre Entwicklung
- id: public-institutions
  title: Öffentliche Hand
  subtitle: Zeigen Sie, dass ein Dienst alle gleich behandelt und ihre Daten schützt.
  bullets:
    - Fairness-Tests in jeder angebotenen Sprache
    - Abnahmekriterien für die Beschaffung
    - Prüfung von menschlicher Aufsicht und Beschwerdewegen
    - Eine Zusammenfassung zur Veröffentlichung
- id: venture-capital
  title: Risikokapital
  subtitle: Sehen Sie vor der Investition, wie sich das Produkt ausserhalb der Demo verhält.
  bullets:
    - Technische Due Diligence im Zeitplan der Transaktion
    - Die Versprechen des Pitchs, am Produkt geprüft
    - Übersicht der Abhängigkeiten von Modellen und Daten
    - Ein Massstab für das ganze Portfolio
- id: startups
  title: Start-ups
  subtitle: Begegnen Sie der Sicherheitsprüfung eines Grosskunden mit einem unabhängigen Urteil.
  bullets:
    - Ein enger erster Prüfumfang zum Festpreis
    - Eine Architekturprüfung, solange Änderungen wenig kosten
    - Ein Testat für Ihre Kunden
    - Testfälle für Ihre Pipeline
