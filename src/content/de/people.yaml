# Machine-made translation: delete this line once it has been reviewed.
- id: management-team
  title: Geschäftsleitung
  people:
    - id: ceo
      name: Mitgründer und CEO
      company: Mandate und Unabhängigkeit
      description: |-
        Vereinbart den Prüfumfang jedes Mandats und klärt Interessenkonflikte ab, bevor die Arbeit beginnt.

        Unterzeichnet jedes Testat und erläutert dem Verwaltungsrat des Kunden die Befunde in klarer Sprache.
    - id: cto
      name: Mitgründer und CTO
      company: Red Teaming und Methodik
      description: |-
        Leitet das Red Team und pflegt die Sammlung von Angriffen, von der jede Beurteilung ausgeht.

        Reproduziert jeden hohen und kritischen Befund, bevor er in einen Bericht eingeht.
- id: scientific-team
  title: Wissenschaft
  people:
    - id: professor
      name: Professor für maschinelles Lernen
      company: Wissenschaftliche Beratung
      description: |-
        Prüft, wie wir Stichproben ziehen, messen und berichten, damit ein Ergebnis auch bedeutet, was wir darüber sagen.

        Bringt neue Forschung zu Angriff und Abwehr in die Methodik ein.
- id: strategic-team
  title: Strategie
  people:
    - id: regulation
      name: Fachperson Regulierung
      company: KI-Regeln der EU und der Schweiz
      description: Verfolgt die KI-Verordnung der EU und die Schweizer Branchenregeln und ordnet unsere Befunde den Pflichten zu, nach denen der Rechtsdienst des Kunden fragen wird.
    - id: industry
      name: Fachperson Branchen
      company: Finanzsektor und öffentliche Hand
