# Machine-made translation: delete this line once it has been reviewed.
- id: security
  quote: |-
    Unsere eigenen Tests fragten, ob der Assistent funktioniert. Die Prüfer fragten, wozu ein Fremder ihn bringen kann.

    Zu jedem Befund gab es das Gespräch, aus dem er stammt. Da blieb nichts zu diskutieren.
  name: Chief Information Security Officer
  title: Finanzbranche
- id: digital
  quote: |-
    Der Bericht sagte, was getestet wurde, und ebenso deutlich, was nicht.

    Deshalb konnten wir ihn unserer Aufsichtskommission vorlegen.
  name: Leitung Digitale Dienste
  title: Öffentliche Verwaltung
