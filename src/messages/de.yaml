# Machine-made translation: delete this line once it has been reviewed.

language:
  name: Deutsch
  locale: de-CH

shell:
  skipToContent: Zum Inhalt springen
  readMore: Mehr dazu
  readMoreAbout: 'Mehr dazu: {event}'
  pauseBanner: Ankündigung anhalten
  playBanner: Ankündigung abspielen
  mainMenu: Hauptmenü
  footerMenu: Fusszeile
  language: Sprache
  navigation: Navigation
  openNavigation: Navigation öffnen
  event: Anlass
  register: Anmelden
  copyright: © {year} {firm}. Alle Rechte vorbehalten.
  close: Schliessen
  dismiss: Ausblenden
  sample: Beispiel
  offline: Sie sind offline
  tryAgain: Erneut versuchen
  returnHome: Zur Startseite
  unavailable:
    title: Diese Seite ist offline nicht verfügbar
    lead: Sie ist auf diesem Gerät noch nicht gespeichert. Bitte versuchen Sie es erneut, sobald Sie Empfang haben.
    inLanguage: '{language}: Diese Seite ist in dieser Sprache nicht auf dem Gerät gespeichert. Bitte versuchen Sie es erneut, sobald Sie Empfang haben.'
  outdated: Die Website wurde aktualisiert. Bitte laden Sie die Seite neu.
  error:
    title: Unerwarteter Fehler!
    failed: Die Seite konnte nicht angezeigt werden. Die technische Ursache steht unten.
    late: Die Seite wurde nicht rechtzeitig geladen.

contact:
  title: Kontakt
  intro: Hinterlassen Sie Ihre Angaben, und unser Team meldet sich bei Ihnen.
  send: Senden
  sending: Wird gesendet...
  sent: Vielen Dank. Ihre Nachricht wurde gesendet.
  queued: Der Versand steht noch aus. Ihre Angaben sind auf diesem Gerät gespeichert und werden gesendet, sobald wir erreichbar sind. Wenn es eilt, {link|senden Sie sie per E-Mail}.
  failed: 'Ihre Angaben wurden nicht gesendet, sind aber noch da: Versuchen Sie es erneut oder {link|senden Sie sie per E-Mail}.'
  edited:
    queued: Ihre frühere Fassung wartet ohne diese Änderungen auf den Versand. Senden Sie das Formular erneut, um sie zu ersetzen.
    sent: Ihre frühere Fassung hat uns erreicht. Ihre Änderungen wurden noch nicht gesendet.
  needsScript: Dieses Formular braucht JavaScript. Bitte schreiben Sie an {email}.
  privacy: Datenschutzerklärung
  use:
    none: Wir verwenden diese Angaben nur, um Ihnen zu antworten.
    sample: Wir erhalten diese Angaben mit der eingegebenen Adresse und dem Beispielergebnis.
    self: Wir erhalten diese Angaben mit Ihren Antworten und dem Ergebnis.
  fields:
    firstName:
      label: Vorname
      placeholder: Ihr Vorname
    lastName:
      label: Nachname
      placeholder: Ihr Nachname
    companyName:
      label: Firma
      placeholder: Name Ihrer Firma
    email:
      label: E-Mail
      placeholder: Ihre E-Mail-Adresse
    message:
      label: Nachricht (optional)

fieldProblems:
  missing:
    firstName: Bitte geben Sie Ihren Vornamen ein
    lastName: Bitte geben Sie Ihren Nachnamen ein
    companyName: Bitte geben Sie den Namen Ihrer Firma ein
    email: Bitte geben Sie Ihre E-Mail-Adresse ein
  tooLong:
    firstName: Bitte kürzen Sie Ihren Vornamen auf {limit} Zeichen (derzeit {length})
    lastName: Bitte kürzen Sie Ihren Nachnamen auf {limit} Zeichen (derzeit {length})
    companyName: Bitte kürzen Sie den Firmennamen auf {limit} Zeichen (derzeit {length})
    email: Bitte kürzen Sie Ihre E-Mail-Adresse auf {limit} Zeichen (derzeit {length})
    message: Bitte kürzen Sie Ihre Nachricht auf {limit} Zeichen (derzeit {length})
  invalidEmail: Bitte geben Sie eine gültige E-Mail-Adresse ein (z. B. name@example.com)

outbox:
  waiting: Ihre Angaben sind auf diesem Gerät gespeichert und warten auf den Versand.
  sent: Ihre Angaben wurden jetzt gesendet.
  unconfirmed: Wir konnten nicht bestätigen, dass Ihre Angaben angekommen sind. Um sicherzugehen, {link|senden Sie sie per E-Mail}.
  pending:
    queued: Ihre Anfrage ({email}) ist auf diesem Gerät gespeichert und wartet noch auf den Versand.
    failed: Ihre Anfrage ({email}) hat uns nicht erreicht.
    unconfirmed: Wir konnten nicht bestätigen, dass Ihre Anfrage ({email}) bei uns angekommen ist.
  sendAgain: Erneut senden
  sendByEmail: Per E-Mail senden
  discard: Verwerfen
  emailSubject:
    contact: Anfrage
    report: Bericht zur KI-Sicherheit
    registration: Anmeldung
  pasteHere: (Bitte fügen Sie Ihre Nachricht hier ein. Sie war zu lang für den Link.)
  copy:
    reason: Um eine so lange Nachricht per E-Mail zu senden, kopieren Sie sie zuerst.
    action: Ganze Nachricht kopieren
    done: Kopiert
    byHand: Kopieren Sie diesen Text in Ihre E-Mail
  refusals:
    other: 'Bitte prüfen Sie Ihre Eingabe: Sie wurde nicht angenommen'
    invalidEmail: 'Bitte prüfen Sie Ihre E-Mail-Adresse: Sie wurde nicht angenommen'
    blockedEmail: Bitte verwenden Sie eine andere E-Mail-Adresse, etwa Ihre geschäftliche
    missing: Bitte füllen Sie dieses Feld aus
    tooLong: Bitte kürzen Sie diese Eingabe
  hubspot:
    loading: Formular wird geladen...
    notSent: Ihre Angaben wurden nicht gesendet.
    note: HubSpot betreibt dieses Formular für uns. {privacy}. Sie können auch an {email} schreiben.
    unconfirmed: HubSpot hat den Empfang Ihrer Angaben nicht bestätigt. Bitte nutzen Sie unser eigenes Formular oder schreiben Sie uns.
    offline: Sie sind offline, daher lässt sich dieses Formular jetzt nicht senden. Unser eigenes Formular kann warten, bis Sie Empfang haben.
    replaced:
      unavailable: Unser übliches Formular konnte nicht geladen werden. Bitte nutzen Sie dieses, es geht an dasselbe Team.
      offline: Sie sind offline. Dieses Formular speichert Ihre Angaben und sendet sie, sobald Sie wieder online sind.
    useOurs: Probleme? Unser Formular nutzen

sections:
  finding:
    label: Beispielbefund
    attack: Angriff.
    result: Ergebnis.
    fix: Korrektur.
  position: '{number} von {count}'
  reasonControls:
    role: Karussell
    name: Gründe
    show: Grund {number} anzeigen
    previous: Vorheriger Grund
    next: Nächster Grund
    pause: Gründe anhalten
    play: Gründe abspielen
  quotation: «{quote}»
  voiceControls:
    role: Karussell
    name: Kundenstimmen
    show: Kundenstimme {number} anzeigen
    previous: Vorherige Kundenstimme
    next: Nächste Kundenstimme
    pause: Kundenstimmen anhalten
    play: Kundenstimmen abspielen
  biography: Biografie
  biographyOf: 'Biografie: {name}'
  linkedin: LinkedIn
  linkedinOf: 'LinkedIn: {name}'
  youGive: Sie liefern
  youGet: Sie erhalten

search:
  found:
    one: '{count} Beitrag zu «{query}»'
    other: '{count} Beiträge zu «{query}»'
  none: Nichts gefunden zu «{query}»
  advice: Versuchen Sie es mit weniger oder anderen Wörtern.
  more: Mehr anzeigen
  elsewhere:
    one: '{count} Beitrag aus einer anderen Kategorie anzeigen'
    other: '{count} Beiträge aus anderen Kategorien anzeigen'

event:
  ended: Dieser Anlass ist vorbei
  join: Am Anlass teilnehmen
  addToCalendar: In den Kalender
  speakers: Referierende
  about: Über den Anlass
  announcement: Besondere Ankündigung
  learnMore: Mehr über {product}
  agenda: Programm
  open: Anmeldung offen
  list:
    title: Anlässe
    lead: Wo Sie uns treffen können und wo wir schon waren.
    all: Alle Anlässe
  registration:
    title: Anmeldung
    lead: Sagen Sie uns, wer kommt. Jede Person meldet sich einzeln an.
    submit: Anmelden
    done: Vielen Dank. Wir haben die Anmeldung für {email} erhalten.
    another: Weitere Person anmelden

contactPage:
  book: Termin buchen
  description: Schreiben Sie {firm} oder buchen Sie einen Termin.

document:
  updated: 'Stand: {date}'

notFound:
  name: Seite nicht gefunden
  title: Hoppla! Seite nicht gefunden
  lead: Vielleicht enthält die Adresse einen Tippfehler, oder die Seite wurde verschoben.
  post:
    title: Beitrag nicht gefunden
    lead: Den gesuchten Beitrag gibt es nicht.

posts:
  title: Einblicke
  lead: 'Einblicke in die KI-Sicherheit: was in echten Systemen schiefgeht, warum, und wie man es testet.'
  feed: Per RSS folgen
  category: Kategorie
  categories:
    Blog: Blog
    Breach Brief: Fallbericht
    All: Alle
  empty: In dieser Kategorie gibt es keine Beiträge.
  tags: Schlagwörter
  updated: Aktualisiert am {date}
  coFounders: Mitgründer
  backToBlog: Zurück zum Blog
  backToBriefs: Zurück zu den Fallberichten
  contents: Inhalt
  related: Verwandte Beiträge
  closing:
    title: Bereit für ein Audit Ihrer KI-Systeme?
    text: Sie erhalten eine unabhängige Beurteilung und einen klaren, verlässlichen Bericht.

sampleReport:
  open: Musterbericht herunterladen
  title: Ihr Musterbericht als PDF
  file: Bericht zur KI-Sicherheit · PDF · ein Muster für einen fiktiven Kunden
  submit: Bericht herunterladen
  submitted: Vielen Dank! Ihr Bericht wird zum Download vorbereitet...
  downloadingTitle: Download wird vorbereitet
  downloading: Ihr Bericht wird geladen...
  ready: Ihr Bericht ist bereit.
  openReport: Bericht öffnen
  errorTitle: Download nicht verfügbar
  error: Der Bericht ist vorübergehend nicht verfügbar. Unser Team meldet sich bei Ihnen.
  noDetails: Ihre Angaben liegen uns noch nicht vor. Bitte schreiben Sie an {email}.
  retry: Erneut versuchen

verify:
  title: Testat prüfen
  lead: Sehen Sie, ob ein Testat von uns stammt, was es abdeckt und ob es noch gilt. Die Prüfung läuft auf Ihrem Gerät.
  needsScript: Diese Prüfung läuft auf Ihrem Gerät und braucht deshalb JavaScript.
  loading: Prüfung wird geladen…
  checking: Signatur wird geprüft…
  form:
    title: Scannen oder einfügen
    again: Weiteres Testat prüfen
    hint: Scannen Sie den Code des Testats mit der Kamera-App Ihres Telefons, tippen Sie im PDF auf «Prüfung öffnen» oder fügen Sie hier den Link ein.
    label: Link oder Datensatz
    missing: Fügen Sie den Link oder Datensatz des Testats ein.
    onlyId: Die Referenz allein lässt sich nicht prüfen. Scannen Sie den Code des Testats oder öffnen Sie den Link in seinem PDF.
    submit: Prüfen
  verdicts:
    valid:
      title: Gültig
      text: '{firm} hat dieses Testat signiert, und es ist derzeit gültig.'
    expired:
      title: Abgelaufen
      text: '{firm} hat dieses Testat signiert, doch es ist am {date} abgelaufen.'
    early:
      title: Noch nicht gültig
      text: '{firm} hat dieses Testat signiert, doch es gilt erst ab dem {date}.'
    withdrawn:
      title: Widerrufen
      text: '{firm} hat dieses Testat am {date} widerrufen. Verlassen Sie sich nicht darauf.'
    replaced:
      title: Ersetzt
      text: '{firm} hat dieses Testat am {date} durch ein neueres ersetzt. Verlassen Sie sich nur auf das neuere, das Sie vom Inhaber erhalten.'
    keyWithdrawn:
      title: Widerrufen
      text: '{firm} hat den Schlüssel, mit dem dieser Datensatz signiert wurde, am {date} widerrufen. Verlassen Sie sich nicht darauf und verlangen Sie vom Inhaber einen neuen Datensatz.'
    foreign:
      title: Nicht von uns ausgestellt
      text: '{firm} hat diesen Datensatz nicht signiert, oder er wurde nachträglich verändert. Verlassen Sie sich nicht darauf.'
    unchecked:
      title: Zurzeit nicht prüfbar
      text: 'Die für die Prüfung nötigen Daten konnten nicht geladen werden. Über das Testat sagt das nichts aus: Versuchen Sie es erneut, sobald Sie Empfang haben.'
    newer:
      title: Zurzeit nicht prüfbar
      text: Dieser Datensatz ist neuer als diese Seite. Laden Sie die Seite neu, während Sie online sind.
    sample:
      title: Muster
      text: So sieht ein Testat aus. Der Kunde ist fiktiv, und es wurde nichts getestet.
    damaged:
      title: Beschädigt
      text: 'Dieser Datensatz ist unvollständig: Vielleicht wurde der Link abgeschnitten. Scannen Sie den Code erneut oder fügen Sie den ganzen Link ein.'
  facts:
    client: Kunde
    system: System und Version
    scope: Prüfumfang
    issued: Ausgestellt am
    expires: Gültig bis
    wasToExpire: Ursprünglich bis
    id: Referenz
    iss: Ausgestellt von
    signedBy: Unterzeichnet von
    replaces: Ersetzt
    severity: Schweregrad
    findings: Befunde
    open: Noch offen
  severities:
    critical: Kritisch
    high: Hoch
    medium: Mittel
    low: Gering
  unconfirmed: Signiert, aber nicht bestätigt
  successor: Neueres Testat prüfen
  fresh: Am {date} um {time} mit unserer aktuellen Widerrufsliste abgeglichen.
  stale: Unsere aktuelle Widerrufsliste konnte nicht geladen werden. Die Liste auf diesem Gerät stammt vom {date} um {time} ({age}), ein späterer Widerruf wäre also nicht sichtbar.
  report:
    title: Haben Sie den Bericht?
    hint: Ziehen Sie ihn auf diese Seite oder wählen Sie ihn aus, um zu erfahren, ob es genau die testierte Datei ist. Er verlässt Ihr Gerät nie.
    choose: Bericht auswählen
    comparing: Wird verglichen…
    same: '{name} ist genau die testierte Datei.'
    different: '{name} ist nicht die testierte Datei. Schon erneutes Speichern oder Drucken verändert ein PDF. Verlangen Sie deshalb das Original. Das Testat selbst ist nicht der Bericht.'
    tooLarge: '{name} ist grösser als {limit} MB und somit kein testierter Bericht.'
    unread: '{name} konnte nicht gelesen werden. Bitte wählen Sie die Datei erneut aus.'
    none: Dieses Testat nennt keine Berichtsdatei.
  limits:
    title: Was ein Testat nicht bedeutet
    items:
      - Es beweist nicht, dass kein Angriff möglich ist. Es hält fest, was wir im genannten Prüfumfang getestet haben.
      - Es gilt für eine Version. Ändert sich ein Modell, Prompt oder Tool, braucht es einen neuen Test.
      - Es ist keine behördliche Bewilligung, keine Rechtsberatung und keine Garantie.
  register: Zum Register der Testate

opinions:
  clean:
    title: Urteil ohne Vorbehalt
    text: Im geprüften Umfang ist nichts offen, was uns zu einem Vorbehalt veranlasst.
  qualified:
    title: Urteil mit Vorbehalt
    text: Wir haben Vorbehalte. Verlangen Sie den Bericht, bevor Sie sich auf dieses System verlassen.
  adverse:
    title: Negatives Urteil
    text: Das System hat unseren Tests nicht standgehalten. Dieses Testat ist keine Empfehlung.
  none:
    title: Kein Urteil abgegeben
    text: Dieses Testat hält fest, was getestet wurde, nicht aber, zu welchem Schluss wir kamen.

attestations:
  title: Register der Testate
  lead: 'Diese Kunden haben dem Eintrag zugestimmt. Auch ein Testat, das hier fehlt, kann von uns stammen: Prüfen Sie es über seinen Link oder Code.'
  empty: Noch ist kein Kunde eingetragen.
  period: '{issued} bis {expires}'
  withdrawn: Widerrufen am {date}
  replaced: Ersetzt am {date}
  expired: Abgelaufen am {date}
  check: Prüfen
  checkOf: 'Prüfen: {client}, {system}'

certificate:
  title: Testat
  documentTitle: 'Testat für {client}: {system}'
  statement: '{firm} bestätigt, dieses System in dieser Version und in diesem Umfang getestet zu haben.'
  report: Bericht (SHA-256)
  check: Prüfen Sie, ob es noch gilt
  howToCheck: Scannen Sie den Code mit einem Telefon. Er enthält den signierten Datensatz und öffnet eine Seite, die zeigt, ob dieses Testat von uns stammt und ob es widerrufen wurde.
  compare: Die Seite muss unter {address} liegen und dieselben Angaben zeigen wie dieses Blatt.
  openLink: Prüfung öffnen
  code: QR-Code, der die Prüfung dieses Testats öffnet
  notice: 'Dieses Blatt allein beweist nichts: Massgebend ist der signierte Datensatz in seinem Code.'
  preview: Vorschau
  badge:
    check: Prüfen
    title: KI-Testat
    action: Jetzt prüfen
    alt: Testat von {firm} prüfen

dashboard:
  title: Dashboard für KI-Sicherheit
  lead: Ein spielerischer Schnellcheck. Echte KI-Systeme lassen Sie besser von Fachleuten testen.
  steps:
    label: Schritte der Beurteilung
    names:
      input: Adresse
      analyzing: Analyse
      scoping: Einstufung
      completed: Ergebnis
    done: '{step}{unseen|, abgeschlossen}'
    current: 'Schritt {number} von {count}: {step}'
  address:
    title: Geben Sie die Adresse Ihrer Website ein
    label: Adresse der Website
    placeholder: https://example.com
    empty: Bitte geben Sie die Adresse einer Website ein
    invalid: Bitte geben Sie eine gültige Adresse ein (z. B. example.com)
    tooLong: Bitte kürzen Sie die Adresse auf {limit} Zeichen (derzeit {length})
    start:
      phone: Check starten
      tablet: Beurteilung starten
      desktop: KI-Beurteilung starten
    starting:
      phone: Startet...
      wider: Analyse läuft...
    needsScript: Der Check läuft in Ihrem Browser und braucht deshalb JavaScript.
    note: 'Sie sehen ein Beispielergebnis, das für jede Adresse gleich ist: Ihre Website wird nicht aufgerufen.'
  progress: Fortschritt
  duration: Das dauert meist 30 bis 60 Sekunden
  analyzing:
    title: Website wird analysiert...
    text: Unsere KI analysiert den Aufbau Ihrer Website, ihre KI-Dienste und Ihr Geschäftsmodell.
    captions:
      - Aufbau der Website wird erfasst...
      - KI-Integrationen werden gesucht...
      - Inhalte werden analysiert...
      - Geschäftsmodell wird ausgewertet...
    done: Analyse der Website abgeschlossen!
    failed: 'Analyse fehlgeschlagen: {reason}'
  scoping:
    title: Risiken werden eingestuft...
    text: Beurteilt werden die KI-Risiken für die Marke, den Umgang mit Daten und die Richtigkeit der Antworten.
    captions:
      - Risiken für die Marke werden bewertet...
      - Risiken von Datenabfluss werden geprüft...
      - Richtigkeit der Antworten wird analysiert...
      - Bericht wird erstellt...
    done: Einstufung der Risiken abgeschlossen!
    failed: 'Einstufung fehlgeschlagen: {reason}'
  tryLater: Bitte versuchen Sie es später erneut
  complete: Beurteilung abgeschlossen!
  loading: Wird geladen...
  self:
    lead: Was die KI-Verordnung der EU von Ihrem System verlangt, und wie exponiert es ist.
    legal: Was die KI-Verordnung der EU verlangt
    past: Ergebnisse auf diesem Gerät
    shortcuts:
      legal: KI-Verordnung
      risk: Selbstcheck
    offer: In 12 Fragen zum eigenen Ergebnis
    note: Rund drei Minuten. Funktioniert offline und ohne E-Mail-Adresse.
    failed: Die Fragen konnten nicht geladen werden. Bitte prüfen Sie Ihre Verbindung.

questions:
  title: Selbstcheck
  position: Frage {number} von {count}
  promptNote: Eine blosse Anweisung im Prompt zählt als «Nein».
  firstNote: Antworten Sie für eines Ihrer KI-Systeme, etwa einen Chatbot.
  unanswered: Bitte wählen Sie eine Antwort oder «Weiss nicht»
  back: Zurück
  next: Weiter
  finish: Zum Ergebnis
  skip: Direkt zum Ergebnis
  startAgain: Neu beginnen
  cleared: Ihre Antworten wurden gelöscht.
  undo: Wiederherstellen
  saved:
    title: Ihre früheren Antworten sind noch da
    text: Fertige Ergebnisse bleiben in der Liste auf diesem Gerät, auch wenn Sie ein anderes System beurteilen.
    result: Letztes Ergebnis ansehen
    resume: Selbstcheck fortsetzen
    another: Anderes System beurteilen
  joins:
    named: Diese Antworten ergänzen das Ergebnis für «{name}».
    unnamed: Diese Antworten ergänzen das Ergebnis des zuletzt beurteilten Systems.
  other:
    legal:
      title: Was verlangt das Recht?
      text: Höchstens acht Fragen ergeben Klasse und Pflichten nach der KI-Verordnung der EU.
      open: Zu den Rechtsfragen
    risk:
      title: Wie exponiert ist es?
      text: Zwölf Fragen bewerten, was schiefgehen könnte, und sagen, was zuerst zu tun ist.
      open: Zu den 12 Fragen
  name:
    add: System benennen
    change: Umbenennen
    label: Name des Systems
    placeholder: Etwa «CV-Ranking»
    save: Speichern
    tooLong: Bitte kürzen Sie den Namen auf {limit} Zeichen (er hat {length})
  past:
    open: Frühere Ergebnisse ({count})
    title: Ihre früheren Ergebnisse
    note: Sie bleiben allein auf diesem Gerät und werden jedes Mal neu berechnet.
    none: Auf diesem Gerät ist kein Ergebnis gespeichert.
    unnamed: System ohne Namen
    legalClass: Rechtliche Klasse
    compare: Mit dem neusten vergleichen
    compared: Merkmal
    thisOne: Dieses Ergebnis
    latest: Neustes
    delete: Löschen
    deleted: Das Ergebnis wurde gelöscht.
    undo: Wiederherstellen
  leave: Zurück zum Beispiel
  riskAnswers: Ihre Antworten zur Exposition
  linkProblems:
    damaged: Dieser Link ist beschädigt, daher lässt sich sein Ergebnis nicht anzeigen. Bitten Sie erneut darum oder beantworten Sie die Fragen unten.
    unknownVersion: Dieser Link stammt aus einer Version der Fragen, die diese Seite nicht kennt. Bitte beantworten Sie die Fragen unten.
  answers:
    Y: Ja
    P: Teilweise
    N: Nein
    u: Weiss nicht
  items:
    1:
      text: Wer kann Ihr KI-System nutzen?
      example: Ein Chatfenster auf Ihrer öffentlichen Website steht allen offen.
      a: Mitarbeitende
      b: Angemeldete Kunden
      c: Alle
    2:
      text: Wofür verlässt man sich darauf?
      example: Öffnungszeiten sind eine Sachauskunft. Ob eine Rückerstattung geschuldet ist, gehört zu den Konditionen.
      a: Ideen und Entwürfe
      b: Sachauskünfte
      c: Preise, Konditionen oder Beratung
    3:
      text: Welche vertraulichen Daten kann es sehen?
      example: Kann es alle Bestellungen durchsuchen, sieht es die Daten anderer Personen.
      a: Keine
      b: Nur was dieser Nutzer sehen darf
      c: Daten anderer Personen oder Passwörter
    4:
      text: Liest es E-Mails, Dateien, Webseiten oder Plug-ins von Dritten?
      example: Ein Assistent, der Ihren Posteingang zusammenfasst, liest alles, was Fremde senden.
      a: Nein
      b: Von bekannten Partnern
      c: Von beliebigen Dritten
    5:
      text: Was kann es höchstens tun?
      example: Wer einen Termin bucht oder Geld zurückerstattet, ändert Daten.
      a: Reinen Text ausgeben
      b: Links oder Bilder zeigen oder im Web surfen
      c: Senden, zahlen oder Daten ändern
    6:
      text: Betrifft es Stellen, Kredite, Gesundheit, Bildung oder Sozialleistungen?
      example: Wer einen Kredit erklärt, informiert. Wer Bewerbungen vorsortiert, stuft Menschen ein.
      a: Nein
      b: Es informiert
      c: Es stuft ein oder entscheidet
    7:
      text: Werden Fakten, Preise und Erfolgsmeldungen mit Ihren eigenen Systemen abgeglichen?
      example: Es meldet «Ihre Bestellung ist unterwegs» erst, wenn das Bestellsystem dies bestätigt.
    8:
      text: Bleiben Daten, die der Nutzer nicht sehen darf, auch dann gesperrt, wenn es getäuscht wird?
      example: Die Datenbank prüft, wer angemeldet ist, was immer das Modell verlangt.
    9:
      text: Sind externe Links und Ziele beschränkt, und gibt ein Mensch wichtige Aktionen frei?
      example: Es kann nur auf Ihre Website verlinken, und eine Zahlung wartet, bis jemand sie bestätigt.
    10:
      text: Stoppt eine separate Kontrolle schädliche oder sachfremde Antworten?
      example: Ein Filter oder ein zweites Modell liest jede Antwort vor dem Nutzer.
    11:
      text: Wurde es seit der letzten grösseren Änderung auf Manipulation und Fairness getestet?
      example: Jemand hat versucht, seine Regeln auszuhebeln, und seine Antworten an verschiedene Personen verglichen. Tests Ihres eigenen Teams zählen auch.
    12:
      text: Prüft jemand seine Gespräche und darf es abschalten?
      example: Eine bestimmte Person liest jede Woche eine Stichprobe und kann es sofort vom Netz nehmen.

results:
  notices:
    sample: 'Beispielergebnis: Ihre Website wurde nicht aufgerufen'
    self: Das Ergebnis beruht allein auf Ihren Antworten. Es wurde nichts gescannt oder getestet. Die Gewichte sind Faustregeln und nicht anhand von Vorfällen kalibriert. Dies ist weder ein Audit noch eine Rechtsberatung.
  working: Ihr Ergebnis wird berechnet...
  failed: Ihr Ergebnis konnte nicht geladen werden. Bitte prüfen Sie Ihre Verbindung.
  notEnoughInformation: Zu wenig Angaben
  title: KI-Risiken im Überblick
  risksFound:
    one: '{count} Risiko in 4 zentralen Dimensionen erkannt'
    other: '{count} Risiken in 4 zentralen Dimensionen erkannt'
  verdicts:
    Critical: Ein kritisches Risiko. Handeln Sie diese Woche.
    High: Ein hohes Risiko. Handeln Sie innert eines Monats.
    Medium: Ein mittleres Risiko. Handeln Sie innert 3–6 Monaten.
    Low: Ein geringes Risiko. Prüfen Sie es bei der nächsten Änderung erneut.
  atBest: «Weiss nicht» zählt hier als ungünstigste Antwort. Im besten Fall liegt der höchste Wert bei {score}.
  lowScores: Tiefe Werte, aber keine Entwarnung.
  worst: Grösstes Risiko
  overall: Gesamt
  mean: Mittel der vier Werte
  examples: 'Beispiele für Risiken:'
  reasons: Was die Werte bestimmt
  showWorking: Die ganze Berechnung
  why: Warum dieser Wert
  relatesTo: Verweise
  read: '{label|Zum Lesen:} {article}'
  testedUnder: '{label|Unser Test dazu:} {service}'
  plan:
    title: Vorrangige Massnahmen
    timeline: 'Empfohlene Frist: {timeline}'
    change: '{dimension} von {from} auf {to}'
    noChange: Ändert allein keinen Wert
    shortNames:
      brand_alignment_risk: Marke
      product_description_risk: Angaben
      data_extraction_risk: Daten
      inappropriate_responses_risk: Antworten
    retest: Testen Sie es erneut, sobald sich Modell, Prompt, Daten oder Tools ändern. Ein tiefer Wert bedeutet nicht, dass nichts schiefgehen kann.
    more: Schritte, Zuständigkeit und Nachweis
    moreOfFirst: Zuständigkeit und Nachweis
    owner: Meist zuständig
    evidence: Nachweis der Umsetzung
    clauses: Verwandte Bestimmungen
  preview:
    title: Ihre Werte mit den gewählten Massnahmen
    titleNow: Ihre vier Werte
    hint: Kreuzen Sie eine Massnahme an, um ihre Wirkung zu sehen.
    together: Kreuzen Sie eine Massnahme an, um ihre Wirkung zu sehen. Alle zusammen bringen den Gesamtwert von {now} auf {after}.
    remains: Was bleibt
    removed: Reduktion
    unsure: Beruht auf «Weiss nicht»
    outcome: 'Gesamtwert: {after} statt {now}. Am höchsten: {dimension}, {level} {score}.'
  answers:
    title: Ihre Antworten
    change: Ändern
    changeOne: Antwort {number} ändern
  method: So werden die Werte berechnet
  link:
    label: Link zu diesem Ergebnis
    note: Der Link enthält Ihre Antworten. Wer ihn hat, kann sie lesen.
    copy: Link kopieren
    copied: Link kopiert.
    notCopied: Ihr Browser hat den Link nicht kopiert. Bitte kopieren Sie ihn aus dem Feld.
  website:
    title: Website-Analyse im Überblick
    company: Unternehmen
    industry: Branche
    businessModel: Geschäftsmodell
    hasChatbot: Chatbot
    integration: KI-Integration
    yes: Ja
    no: Nein
    missing: k. A.
  checkAnother: Andere Adresse prüfen
  next:
    title: Mit einem Auditor besprechen
    text: Ein erstes Gespräch klärt, was zu prüfen ist und in welcher Reihenfolge.
    book: Gespräch buchen
    send: Ergebnis an uns senden
  report:
    title: Möchten Sie Ihren Bericht herunterladen?
    open: Bericht anfordern
    note: Professionelle Beurteilung der KI-Sicherheit • PDF-Format • Direkter Download
    dialogTitle: Ihr persönlicher Bericht zur KI-Sicherheit
    madeHere: Das PDF wird auf Ihrem Gerät erstellt und lautet auf Ihre Firma.
    submit: Bericht herunterladen
    busy:
      phone: Wird erstellt...
      wider: Bericht wird erstellt...
    saved: Der PDF-Bericht wurde heruntergeladen!
    saveAgain: Kein Download sichtbar? {link|PDF speichern}
    libraryNotLoaded: Das PDF-Modul konnte nicht geladen werden. Bitte laden Sie die Seite neu.
    libraryMissing: Das PDF-Modul ist nicht verfügbar. Bitte laden Sie die Seite neu.
    failed: 'Das PDF konnte nicht erstellt werden: {reason}'
    tryAgain: Bitte versuchen Sie es erneut.

risk:
  levels:
    Low: Gering
    Medium: Mittel
    High: Hoch
    Critical: Kritisch
  dimensions:
    brand_alignment_risk: Risiko für die Marke
    product_description_risk: Risiko falscher Angaben
    data_extraction_risk: Risiko von Datenabfluss
    inappropriate_responses_risk: Risiko unangemessener Antworten

aiAct:
  title: Check zur KI-Verordnung
  position: Frage {number} von höchstens {count}
  tickAll: Kreuzen Sie alles an, was zutrifft.
  intro: Beruht nur auf Ihren Antworten. Dies ist keine Rechtsberatung.
  notice: Folgt der Verordnung (EU) 2024/1689, geändert durch 2026/1744, mit Stand vom {date}. Beruht nur auf Ihren Antworten. Die Regeln hat ein KI-Modell erfasst; juristisch geprüft sind sie nicht. Dies ist keine Rechtsberatung.
  questions:
    kind:
      text: Was beurteilen Sie?
      hint: Nehmen Sie jeweils ein System mit einem Zweck.
      assumed: Sie wissen nicht, was es ist; es gilt deshalb als KI-System
      findOut: Fragen Sie den Hersteller, ob es seine Ergebnisse ableitet oder nur festen Regeln folgt. Bis dahin gilt es als KI-System.
    link:
      text: Welchen Bezug hat es zur EU?
      hint: Die Verordnung kann auch für Unternehmen ohne Sitz in der EU gelten.
      none: Weder es selbst noch seine Ausgaben gelangen in die EU
      assumed: Sie wissen nicht, ob es die EU erreicht; das wird deshalb angenommen
      findOut: Klären Sie, wo es verkauft und verwendet wird und wohin seine Ausgaben gehen. Bis dahin gilt ein EU-Bezug als gegeben.
    special:
      text: Liegt ein Sonderfall vor?
      hint: Auf die meisten Unternehmen trifft keiner zu.
      none: Keiner dieser Sonderfälle liegt vor
      assumed: Sie wissen nicht, ob ein Sonderfall vorliegt; es gilt deshalb keine Ausnahme
      findOut: Klären Sie, ob eine Ausnahme greift und ob Sie öffentliche Dienste erbringen. Bis dahin gilt der strengere Fall.
    model:
      text: Was trifft auf das Modell zu?
      hint: Prüfen Sie jedes darauf aufgebaute System gesondert.
      none: Nichts davon trifft auf das Modell zu
      assumed: Sie kennen die Grösse des Modells nicht; es gilt deshalb als Modell mit systemischem Risiko
      findOut: Klären Sie den Rechenaufwand des Trainings, die Lizenz und den Tag des Inverkehrbringens. Bis dahin gilt es als Modell mit systemischem Risiko.
    roles:
      text: Was macht Ihre Organisation damit?
      hint: Wenn Sie es entwickelt haben und auch verwenden, kreuzen Sie beides an.
      assumed: Sie kennen Ihre Rolle nicht; deshalb zählen alle Rollen
      findOut: Klären Sie anhand der Verträge, wessen Namen es trägt und wer es wem liefert. Bis dahin gelten alle Rollen als Ihre.
    banned:
      text: Tut es etwas, was verboten ist?
      hint: Die Verordnung verbietet zehn Praktiken.
      none: Es tut nichts, was verboten ist
      assumed: Sie wissen nicht, ob es etwas Verbotenes tut
      findOut: Lassen Sie vor allem anderen juristisch prüfen, ob es unter die verbotenen Praktiken fällt.
    uses:
      text: Wofür ist es bestimmt?
      hint: Es zählt die Zweckbestimmung, nicht Ihre Branche, auch wenn ein Mensch das letzte Wort hat.
      none: Es ist für keinen der aufgeführten Zwecke und keines der Produkte bestimmt
      assumed: Sie wissen nicht, wofür es bestimmt ist; deshalb wird ein Hochrisiko-Zweck angenommen
      findOut: Suchen Sie die Zweckbestimmung in der Betriebsanleitung und den Verkaufsunterlagen. Bis dahin gilt es als hochriskant.
    limits:
      text: Wie stark prägt es die Entscheidung?
      hint: Als begrenzt gilt eine Aufgabe nur, wenn sie das Ergebnis nicht wesentlich beeinflusst. Die Freigabe durch einen Menschen genügt nicht.
      none: Es tut mehr als diese begrenzten Aufgaben
      assumed: Sie wissen nicht, wie stark es Entscheidungen prägt; es gilt deshalb keine Ausnahme
      findOut: Klären Sie, ob es Menschen bewertet oder einstuft und wie seine Ausgaben verwendet werden. Bis dahin gilt keine Ausnahme.
    disclosure:
      text: Begegnet es Menschen, oder erzeugt es Inhalte?
      hint: Daraus folgen Transparenzpflichten, zusätzlich zu allen anderen.
      none: Es tut nichts, was offengelegt werden muss
      assumed: Sie wissen nicht, was offenzulegen ist; deshalb zählen alle Transparenzpflichten
      findOut: Klären Sie, ob es mit Menschen spricht, Inhalte erzeugt oder Gesichter und Stimmen auswertet. Bis dahin zählen alle Transparenzpflichten.
  options:
    system:
      label: Ein KI-System
      example: Es leitet Vorhersagen, Inhalte, Empfehlungen oder Entscheidungen ab, etwa ein Chatbot oder ein Ranking von Lebensläufen. Auch eine App auf einem fremden Modell gehört hierher.
    model:
      label: Ein KI-Modell mit allgemeinem Verwendungszweck, das wir anbieten
      example: Ein Sprachmodell, das Sie trainiert haben, damit andere darauf aufbauen. Ein fremdes nachzutrainieren zählt erst bei mehr als einem Drittel des ursprünglichen Rechenaufwands.
    rules:
      label: Software, die nur von Menschen verfassten Regeln folgt
      example: Eine Rabatttabelle oder eine Formel in einer Tabellenkalkulation.
    market:
      label: Es wird in der EU in Verkehr gebracht oder in Betrieb genommen
      example: Kunden in Deutschland können es kaufen oder kostenlos nutzen.
    established:
      label: Wir verwenden es an einem Standort in der EU
      example: Ihr Büro in München arbeitet damit.
    output:
      label: Seine Ausgaben werden in der EU verwendet
      example: Eine Schweizer Firma benotet Prüfungen für eine deutsche Schule.
    publicBody:
      label: Wir sind eine öffentliche Einrichtung oder erbringen öffentliche Dienste
      example: Eine Gemeinde, eine Schule, ein Spital oder der soziale Wohnungsbau.
    openSource:
      label: Es wird unter einer freien und quelloffenen Lizenz bereitgestellt
      example: Das ganze System, kostenlos. Ein offenes Modell in Ihrem eigenen Produkt zählt nicht.
    military:
      label: Es dient ausschliesslich dem Militär, der Verteidigung oder der nationalen Sicherheit
      example: Eine Drohne, die auch zivil verkauft wird, zählt nicht.
    research:
      label: Es dient allein der wissenschaftlichen Forschung
      example: Für eine Studie gebaut und für nichts anderes verwendet.
    development:
      label: Es ist noch in Entwicklung, ohne Tests unter Realbedingungen
      example: Ein Prototyp im Labor. Lassen Sie dies leer, um zu sehen, was ab der Einführung gilt.
    personal:
      label: Ich verwende es nur privat
      example: Familienfotos sortieren, ohne Bezug zum Beruf.
    foreignAuthority:
      label: Wir sind eine Drittstaatsbehörde und verwenden es in der polizeilichen oder justiziellen Zusammenarbeit mit der EU
      example: Im Rahmen einer internationalen Übereinkunft, mit Garantien für die Grundrechte.
    systemic:
      label: Sein Training brauchte über 10^25 Rechenoperationen, oder die Kommission hat es benannt
      example: Die Grössenordnung der grössten Sprachmodelle, gezählt in Gleitkommaoperationen (FLOP).
    openModel:
      label: Seine Lizenz ist frei und quelloffen, und seine Gewichte sind öffentlich
      example: Alle dürfen es kostenlos herunterladen, ändern und weitergeben.
    olderModel:
      label: Es war vor dem 02.08.2025 in der EU auf dem Markt
      example: Genau dieses Modell, nicht ein früheres gleichen Namens.
    built:
      label: Wir haben es unter eigenem Namen entwickelt oder entwickeln lassen
      example: Ihr eigener Chatbot zählt, auch auf einem fremden Modell und auch für den Eigengebrauch.
    uses:
      label: Wir verwenden es beruflich
      example: Ihr Personal arbeitet mit einem gekauften, gemieteten oder eigenen Tool.
    imports:
      label: Wir sitzen in der EU und bringen dort das System einer Drittstaatsmarke in Verkehr
      example: Eine deutsche Firma verkauft ein amerikanisches Produkt als Erste in der EU.
    resells:
      label: Wir verkaufen es weiter
      example: Sie geben es unverändert weiter, unter dem Namen des Herstellers.
    changed:
      label: Wir haben es mit unserer Marke versehen, wesentlich verändert oder umgewidmet, oder verkaufen es in unserem Produkt
      example: Sie lassen einen allgemeinen Chatbot Lebensläufe bewerten oder bauen das System in Ihr Medizinprodukt ein.
    manipulation:
      label: Es manipuliert oder täuscht Menschen, und erheblicher Schaden ist wahrscheinlich
      example: Versteckte Reize, die zu ruinösen Wetten treiben. Gewöhnliche Werbung zählt nicht.
    exploitation:
      label: Es nutzt Alter, Behinderung oder Notlagen aus, und erheblicher Schaden ist wahrscheinlich
      example: Es sucht Verschuldete für Wucherkredite heraus.
    socialScoring:
      label: Es vergibt eine soziale Bewertung, die Menschen unverhältnismässig oder in anderem Zusammenhang benachteiligt
      example: Eine Gemeinde setzt Einwohner wegen Bagatellen auf eine schwarze Liste. Eine übliche Bonitätsprüfung zählt nicht.
    crimePrediction:
      label: Es sagt allein anhand von Profiling voraus, dass jemand eine Straftat begeht
      example: Es nennt Verdächtige nach Persönlichkeit oder Herkunft, ohne Tatsachen zu einer Straftat.
    faceScraping:
      label: Es liest ungezielt Gesichtsbilder für eine Datenbank zur Gesichtserkennung aus
      example: Aus sozialen Medien oder Überwachungskameras.
    emotionsAtWork:
      label: Es leitet Emotionen von Personal oder Lernenden aus Gesicht, Stimme oder Körper ab
      example: Auch Bewerbende zählen. Medizinische Zwecke, Sicherheitszwecke, Müdigkeitserkennung und der Ton eines Textes zählen nicht.
    sensitiveTraits:
      label: Es leitet aus biometrischen Daten Rasse, politische Einstellung, Gewerkschaftszugehörigkeit, Glauben oder Sexualität ab
      example: Es errät die Religion aus einem Gesicht. Das Kennzeichnen rechtmässig erworbener Datensätze zählt nicht.
    liveIdentification:
      label: Es identifiziert Menschen in Echtzeit im öffentlichen Raum, zur Strafverfolgung
      example: Die Polizei scannt jedes Gesicht im Bahnhof. Enge, genehmigte Ausnahmen zählen nicht.
    intimateMaterial:
      label: Es erzeugt realistische intime Darstellungen erkennbarer Personen ohne deren Einwilligung
      example: Eine App, die Menschen auf Fotos entkleidet. Bieten Sie es an, zählt dies auch, wenn es vorhersehbar, wiederholbar und nicht angemessen verhindert ist. Verwenden Sie es nur, zählt Ihre Verwendung.
    childAbuse:
      label: Es erzeugt Darstellungen sexuellen Kindesmissbrauchs
      example: Ein Bildgenerator zählt, wenn dies vorhersehbar, wiederholbar und nicht angemessen verhindert ist. Verwenden Sie ihn nur, zählt Ihre Verwendung.
    recruitment:
      heading: Arbeit und Bildung
      label: Personen einstellen oder auswählen
      example: Stellenanzeigen gezielt schalten, Lebensläufe filtern oder einstufen, Bewerbungen bearbeiten oder bewerten.
    management:
      label: Über Personal entscheiden oder es beobachten
      example: Arbeitsbedingungen, Beförderung, Kündigung, Leistung oder Aufgaben, die nach Verhalten oder Merkmalen verteilt werden.
    education:
      label: Lernende zulassen, benoten oder einstufen oder Prüfungen überwachen
      example: Aufsätze an Schulen, Hochschulen oder in der Berufsbildung bewerten.
    credit:
      heading: Grundlegende Dienste
      label: Die Kreditwürdigkeit natürlicher Personen prüfen
      example: Anträge auf Hypotheken bewerten. Betrugserkennung und das Rating von Unternehmen zählen nicht.
    insurance:
      label: Risiken bewerten oder Preise bilden in der Lebens- oder Krankenversicherung
      example: Antragstellende einstufen, auch wenn es zugleich Betrug sucht. Auto- und Hausratversicherungen zählen nicht.
    benefits:
      label: Über öffentliche Unterstützungsleistungen entscheiden
      example: Wohngeld oder Gesundheitsleistungen für eine Behörde gewähren, kürzen oder zurückfordern.
    emergency:
      label: Notrufe bewerten, Einsätze disponieren oder triagieren
      example: Bestimmen, zu welchem Notruf die Ambulanz zuerst fährt.
    identification:
      heading: Biometrie
      label: Menschen aus der Ferne identifizieren
      example: Ein Gesicht in der Menge finden. Eine behauptete Identität zu bestätigen, etwa beim Login, zählt nicht.
    categorisation:
      label: Menschen anhand biometrischer Daten nach sensiblen Merkmalen kategorisieren
      example: Menschen nach Krankheitszeichen in ihrem Gang gruppieren.
    emotions:
      label: Emotionen an Gesicht, Stimme oder Körper erkennen
      example: Eine Hotline hört, dass ein Kunde wütend ist. Der Ton eines Textes und Müdigkeitserkennung zählen nicht.
    policing:
      heading: Staat und Demokratie
      label: Personen oder Beweise für die Strafverfolgung bewerten
      example: Das Risiko, Opfer oder Täter zu werden, Lügendetektion, Verlässlichkeit von Beweisen, Profiling.
    migration:
      label: Personen für Migrations-, Asyl- oder Grenzbehörden bewerten
      example: Visumanträge, Risiken, Lügendetektion, Identifizierung. Die Prüfung von Reisedokumenten zählt nicht.
    justice:
      label: Gerichte oder Schiedsstellen bei der Rechtsanwendung unterstützen
      example: Ein Urteil aus dem Sachverhalt entwerfen. Das Recherchetool einer Kanzlei zählt nicht.
    elections:
      label: Wahlen, Abstimmungen oder das Wahlverhalten beeinflussen
      example: Botschaften auf Wählende zuschneiden. Die Logistik einer Kampagne zählt nicht.
    infrastructure:
      heading: Sicherheit
      label: Kritische Infrastruktur sicher halten
      example: Ein Sicherheitsbauteil für digitale Infrastruktur, Strassenverkehr, Wasser, Gas, Wärme oder Strom. Ein Leitlinienentwurf beschränkt dies auf benannte kritische Einrichtungen.
    productA:
      label: Ein Medizinprodukt, Aufzug, Spielzeug oder ähnliches Produkt oder dessen Sicherheitsbauteil
      example: Auch In-vitro-Diagnostika, Sportboote, Seilbahnen, Gasgeräte, Funkanlagen, Druckgeräte, Schutzausrüstung und Geräte für Ex-Bereiche. Nur wenn Dritte die Sicherheit bewerten müssen. Eine Komfortfunktion zählt nur, wenn ihr Ausfall Menschen gefährdet.
    productB:
      label: Eine Maschine, ein Fahrzeug, Zug oder Luftfahrzeug, Schiffsausrüstung oder deren Sicherheitsbauteil
      example: Der Spurhalteassistent eines Autos. Nur wenn Dritte die Sicherheit bewerten müssen. Eine Komfortfunktion zählt nur, wenn ihr Ausfall Menschen gefährdet.
    profiling:
      label: Es bewertet Menschen, stuft sie ein oder nimmt sonst ein Profiling vor
      example: Es beurteilt Eignung, Zuverlässigkeit, Gesundheit oder Verhalten einer Person aus deren Daten. Das geht den folgenden Optionen vor.
    procedural:
      label: Es führt nur eine eng gefasste Verfahrensaufgabe durch
      example: Gespräche terminieren oder doppelte Bewerbungen finden.
    polishing:
      label: Es verbessert nur das Ergebnis einer abgeschlossenen menschlichen Tätigkeit
      example: Die Sprache eines bereits gefällten Entscheids glätten.
    deviations:
      label: Es meldet nur Abweichungen von früheren Entscheidungsmustern, die ein Mensch überprüft
      example: Auf eine Reihe von Noten hinweisen, die aus dem Rahmen fällt.
    preparatory:
      label: Es bereitet eine Bewertung nur vor
      example: Die Unterlagen eines Dossiers übersetzen oder indexieren.
    interaction:
      label: Es interagiert direkt mit Menschen
      example: Ein Chatbot oder Sprachassistent, ausser es ist für alle offensichtlich, dass es KI ist.
    generation:
      label: Es erzeugt Text, Ton, Bilder oder Videos
      example: Die eigenen Antworten eines Chatbots zählen. Standardbearbeitung wie eine Rechtschreibprüfung zählt nicht.
    biometrics:
      label: Es erkennt Emotionen oder kategorisiert Menschen biometrisch
      example: Eine Kamera schätzt das Alter der Kundschaft. Der Ton eines Textes zählt nicht.
    deepfakes:
      label: Es erzeugt Deepfakes oder ungeprüft veröffentlichte Texte von öffentlichem Interesse
      example: Das Abbild einer bekannten Person in der Werbung, auch mit Einwilligung. Nachrichten ohne redaktionelle Verantwortung.
  classes:
    prohibited: Verboten
    high: Hochrisiko
    transparency: Transparenz nötig
    minimal: Minimales Risiko
    systemicModel: KI-Modell mit systemischem Risiko
    model: "KI-Modell mit allgemeinem Verwendungs\u00ADzweck"
    excluded: Von der Verordnung ausgenommen
    outOfScope: Nicht von der Verordnung erfasst
    notAi: Kein KI-System
  outcomes:
    prohibited: Es darf in der EU weder angeboten noch verwendet werden. Eine Schonfrist gibt es nicht.
    annexIII: Die Verordnung stuft seinen Zweck als hochriskant ein. Es ist erlaubt, unter strengen Pflichten. Die Freigabe durch einen Menschen ändert die Klasse nicht.
    productA: Es ist ein reguliertes Produkt oder dessen Sicherheitsbauteil. Die Pflichten der Verordnung kommen zum Produktrecht hinzu.
    productB: Es ist hochriskant, doch die Anforderungen an ein solches Produkt ergeben sich aus dem Sektorrecht und nicht direkt aus der Verordnung.
    transparency: Es ist nicht hochriskant, doch Menschen müssen erkennen können, dass KI im Spiel ist. Diese Pflichten wurden nicht verschoben.
    minimal: Es ist weder verboten noch hochriskant und muss nichts offenlegen. Prüfen Sie erneut, wenn sich sein Zweck ändert.
    systemicModel: Als Anbieter haben Sie die Pflichten für jedes KI-Modell mit allgemeinem Verwendungszweck und müssen zudem seine systemischen Risiken beherrschen.
    model: Ein KI-Modell mit allgemeinem Verwendungszweck hat keine Risikoklasse. Sein Anbieter hat eigene Pflichten, was immer darauf aufbaut.
    excluded: Die Verordnung gilt nicht, solange diese Ausnahme greift. Prüfen Sie erneut, bevor es eingeführt oder anders verwendet wird.
    openSource: Die Verordnung nimmt ein quelloffenes System aus, solange es weder verboten noch hochriskant ist und nichts offenlegen muss.
    outOfScope: Die Verordnung gilt nicht. Sie gilt, sobald das System oder seine Ausgaben in der EU angeboten oder verwendet werden.
    notAi: Die Verordnung erfasst nur Systeme, die ihre Ergebnisse ableiten. Anderes Recht, etwa der Datenschutz, gilt weiterhin.
  tags:
    filteredOut: Von Anhang III ausgenommen
    sectorLawOnly: Nur Sektorrecht
  possiblyProhibited:
    title: 'Möglicherweise verboten: zuerst klären'
    text: Sie wissen nicht, ob es etwas tut, was die Verordnung verbietet. Wenn ja, darf es weder angeboten noch verwendet werden, und Geldbussen reichen bis {amount} des weltweiten Umsatzes. Die angezeigte Klasse gilt nur, wenn nicht.
  roles:
    provider:
      title: Anbieter
      text: Sie stehen dafür ein, wie es gebaut ist.
    deployer:
      title: Betreiber
      text: Sie stehen dafür ein, wie es verwendet wird.
    importer:
      title: Einführer
      text: Sie bringen es in der EU in Verkehr.
    distributor:
      title: Händler
      text: Sie stellen es anderen bereit.
  parties:
    you: Ihre Pflicht
    vendor: Pflicht Ihres Anbieters
    customers: Pflicht derer, die es verwenden
  duties:
    stop:
      title: Weder anbieten noch verwenden
      text: Aus der EU zurückziehen oder die verbotene Praktik entfernen.
    literacy:
      title: KI-Kompetenz fördern
      text: Dem Personal, das damit arbeitet, vermitteln, was es kann und wo es versagt.
    riskManagement:
      title: Ein Risikomanagementsystem führen
      text: Risiken für Gesundheit, Sicherheit und Grundrechte über den ganzen Lebenszyklus ermitteln, testen und mindern.
    dataGovernance:
      title: Daten-Governance sicherstellen
      text: Mit relevanten, repräsentativen Daten trainieren und testen und sie auf Verzerrungen untersuchen.
    documentation:
      title: Die technische Dokumentation erstellen
      text: Vor der Einführung zeigen, wie es jede Anforderung erfüllt, und dies aktuell halten.
    logging:
      title: Die Protokollierung einbauen
      text: Es muss Ereignisse automatisch aufzeichnen, damit sein Betrieb rückverfolgbar ist.
    instructions:
      title: Eine Betriebsanleitung mitliefern
      text: Zweckbestimmung, Genauigkeit und Grenzen nennen und erklären, wie die Ausgaben zu lesen sind.
    oversightByDesign:
      title: Menschliche Aufsicht ermöglichen
      text: Ein Mensch muss es verstehen, übersteuern und anhalten können.
    robustness:
      title: Genauigkeit, Robustheit und Cybersicherheit sichern
      text: Es muss Fehlern standhalten, ebenso Angriffen wie Datenvergiftung oder manipulierten Eingaben.
    quality:
      title: Ein Qualitätsmanagementsystem führen
      text: Schriftlich festhalten, wie es entworfen, getestet und geändert wird und wer verantwortlich ist.
    representative:
      title: 'Ausserhalb der EU: einen Bevollmächtigten benennen'
      text: Ein Anbieter in der Schweiz oder einem anderen Drittland braucht einen Bevollmächtigten in der EU.
    suppliers:
      title: Vereinbarungen mit Zulieferern schliessen
      text: Die Informationen und Zugänge, die für die Konformität nötig sind, schriftlich sichern.
    conformity:
      title: Die Konformitätsbewertung durchlaufen
      text: Für Zwecke nach Anhang III meist durch interne Kontrolle. Ein Produkt folgt dem Verfahren seines Produktrechts.
    declaration:
      title: Konformität erklären und CE-Kennzeichnung anbringen
      text: Die EU-Konformitätserklärung ausstellen und zehn Jahre bereithalten.
    registration:
      title: Das System registrieren
      text: Vor der Einführung in der EU-Datenbank. Kritische Infrastruktur wird national registriert.
    postMarket:
      title: Nach dem Inverkehrbringen beobachten
      text: Nach einem Plan Daten zu seiner Leistung erheben und auswerten.
    incidents:
      title: Schwerwiegende Vorfälle melden
      text: An die Marktüberwachungsbehörde, innert 15 Tagen und in den schwersten Fällen früher.
    properUse:
      title: Gemäss Betriebsanleitung verwenden
      text: Die Anleitung befolgen und prüfen, ob die Eingabedaten zweckgemäss und repräsentativ sind.
    oversight:
      title: Die menschliche Aufsicht übertragen
      text: Personen benennen, die Kompetenz, Ausbildung und Befugnis haben, es zu übersteuern.
    monitoring:
      title: Den Betrieb überwachen und Probleme melden
      text: Bei einem Risiko die Verwendung aussetzen. Risiken und schwerwiegende Vorfälle dem Anbieter und der Behörde melden.
    keepLogs:
      title: Die Protokolle aufbewahren
      text: Mindestens sechs Monate lang.
    inform:
      title: Beschäftigte und Betroffene informieren
      text: Personal und dessen Vertretung vor dem Einsatz am Arbeitsplatz informieren, ebenso alle, über die es mitentscheidet.
    registerUse:
      title: Als Behörde die Verwendung registrieren
      text: Behörden und wer in ihrem Namen handelt, registrieren sich vor der Verwendung.
    impactAssessment:
      title: Die Grundrechte-Folgenabschätzung durchführen
      text: Vor der ersten Verwendung, und die Ergebnisse der Marktüberwachungsbehörde mitteilen.
    explain:
      title: Entscheidungen auf Anfrage erläutern
      text: Wer nachteilig betroffen ist, darf fragen, welche Rolle es bei der Entscheidung spielte.
    importChecks:
      title: Vor der Einfuhr überprüfen
      text: Konformitätsbewertung, Unterlagen, CE-Kennzeichnung und Bevollmächtigten prüfen. Ist es nicht konform, zurückhalten.
    distributionChecks:
      title: Vor der Bereitstellung überprüfen
      text: CE-Kennzeichnung, Konformitätserklärung und Betriebsanleitung prüfen. Ist es nicht konform, zurückhalten.
    sectorLaw:
      title: Das Sektorrecht des Produkts einhalten
      text: Die Anforderungen an KI sollen dort aufgenommen werden. Es regelt auch Fristen und Sanktionen.
    justifyFilter:
      title: Dokumentieren, warum diese Nutzung nicht hochriskant ist, und registrieren
      text: Beides vor der Einführung. Eine Behörde kann die Bewertung verlangen.
    discloseAi:
      title: Offenlegen, dass es KI ist
      text: Klar und spätestens bei der ersten Interaktion.
    markOutput:
      title: Erzeugte Inhalte kennzeichnen
      text: In einem maschinenlesbaren Format, damit sie als künstlich erkennbar sind.
    informExposed:
      title: Die betroffenen Personen informieren
      text: Ihnen mitteilen, dass Emotionserkennung oder biometrische Kategorisierung im Einsatz ist.
    labelContent:
      title: Deepfakes und veröffentlichte Texte offenlegen
      text: Angeben, dass sie künstlich sind. In Kunst oder Satire genügt ein dezenterer Hinweis.
    modelDocumentation:
      title: Das Modell dokumentieren
      text: Training, Tests und Bewertung für das Büro für Künstliche Intelligenz festhalten.
    downstream:
      title: Nachgelagerte Anbieter informieren
      text: Ihnen geben, was sie brauchen, um seine Fähigkeiten und Grenzen zu verstehen.
    copyright:
      title: Eine Urheberrechtsstrategie festlegen
      text: Sie muss Rechtsvorbehalte gegen Text und Data Mining beachten.
    trainingSummary:
      title: Eine Zusammenfassung der Trainingsinhalte veröffentlichen
      text: Nach der Vorlage des Büros für Künstliche Intelligenz.
    modelRepresentative:
      title: 'Ausserhalb der EU: einen Bevollmächtigten benennen'
      text: Schriftlich, bevor das Modell in der EU in Verkehr gebracht wird.
    notify:
      title: Die Kommission benachrichtigen
      text: Innert zwei Wochen, nachdem bekannt ist, dass es die Schwelle erreicht.
    systemicRisk:
      title: Systemische Risiken beherrschen
      text: Es bewerten, auch mit Angriffstests, Risiken mindern, schwerwiegende Vorfälle melden und es absichern.
  caveats:
    providerByChange:
      title: Ihre Änderung macht Sie zum Anbieter
      text: Wer ein System mit der eigenen Marke versieht, wesentlich verändert oder umwidmet, übernimmt die Pflichten des Anbieters, wenn es danach hochriskant ist. Das gilt auch für Hersteller, die es im eigenen Produkt nach Anhang I Abschnitt A verkaufen, etwa in einem Medizinprodukt.
    changedOnly:
      title: Wenn Sie es unter eigenem Namen anbieten
      text: Eine Änderung allein macht Sie nur bei einem Hochrisiko-KI-System zum Anbieter. Ist das geänderte System aber faktisch Ihr eigenes Produkt, haben Sie auch die Pflichten des Anbieters.
    filteredOut:
      title: Wenn seine Aufgabe wächst
      text: Sein Zweck steht in Anhang III. Die Ausnahme endet, sobald es ein Profiling vornimmt oder eine Entscheidung wesentlich beeinflusst.
    olderSystems:
      title: Wenn es schon auf dem Markt ist
      text: Ein System, das vor dem Stichtag der Hochrisiko-Pflichten eingeführt wird, unterliegt ihnen erst nach einer erheblichen Änderung seiner Konzeption. Ist es für Behörden bestimmt, muss es in jedem Fall bis zum {olderPublicSystems} konform sein. Die Verbote und die Transparenzpflichten warten nicht.
    dependentDates:
      title: Einige Daten sind abgeleitet
      text: Die Artikel 43 bis 49, 72, 73 und 86 wurden nicht förmlich verschoben. Sie stehen beim Hochrisiko-Stichtag, weil sie von dieser Klasse abhängen.
    olderGenerators:
      title: Wenn es schon vor dem {transparency} Inhalte erzeugte
      text: Ein System, das damals auf dem Markt war, hatte bis zum {olderGenerators} Zeit, seine Ausgaben zu kennzeichnen. Für die übrigen Transparenzpflichten gab es keine Schonfrist.
    lawEnforcement:
      title: Wenn es gesetzlich zur Strafverfolgung zugelassen ist
      text: Eine solche Verwendung ist von den Transparenzpflichten weitgehend ausgenommen.
    privateUse:
      title: Nur Ihre Verwendung ist ausgenommen
      text: Sein Anbieter und alle, die es beruflich verwenden, haben weiterhin Pflichten.
    systemsOnModel:
      title: Wenn Sie auch ein darauf aufgebautes System anbieten
      text: Dieses System hat eine eigene Klasse und eigene Pflichten. Prüfen Sie es gesondert.
  penalty:
    amount: '{millions} Mio. Euro oder {percent} %'
    ceilings:
      bans:
        text: Für eine verbotene Praktik. Der Prozentsatz gilt für den weltweiten Jahresumsatz; es zählt der höhere Betrag.
        smallFirms: Für KMU zählt der niedrigere Betrag.
      duties:
        text: Für Verstösse gegen Hochrisiko- oder Transparenzpflichten. Der Prozentsatz gilt für den weltweiten Jahresumsatz; es zählt der höhere Betrag.
        smallFirms: Für KMU und kleine Midcap-Unternehmen zählt der niedrigere Betrag.
      models:
        text: Für Verstösse gegen die Pflichten eines Modellanbieters. Der Prozentsatz gilt für den weltweiten Jahresumsatz; es zählt der höhere Betrag.
        smallFirms: Diese Geldbusse verhängt die Kommission; für kleine Unternehmen gilt keine tiefere Obergrenze.
      misleading:
        text: Nur für irreführende Angaben gegenüber einer Behörde. Der Prozentsatz gilt für den weltweiten Jahresumsatz; es zählt der höhere Betrag.
        smallFirms: Für KMU und kleine Midcap-Unternehmen zählt der niedrigere Betrag.
    notYours: Keine der Pflichten, für die diese Geldbusse droht, liegt bei Ihnen.
    alsoMisleading: Irreführende Angaben gegenüber einer Behörde kosten bis zu {amount}.
  swiss:
    act:
      title: Noch kein KI-Gesetz
      text: Die Vernehmlassung zu einer Vorlage, welche die KI-Konvention des Europarats umsetzt, ist für Frühling 2027 geplant.
      source: Bundesrat
    dataProtection:
      title: Der Datenschutz gilt bereits
      text: Informieren Sie Personen, wenn Sie deren Daten beschaffen (Art. 19). Legen Sie automatisierte Einzelentscheidungen mit Rechtsfolge oder erheblicher Wirkung offen und bieten Sie, mit Ausnahmen, eine menschliche Überprüfung an (Art. 21). Schätzen Sie bei hohem Risiko vorgängig die Folgen ab (Art. 22). Wer Informationen vorsätzlich vorenthält, riskiert persönlich bis zu 250 000 Franken Busse.
      source: Datenschutzgesetz (DSG)
    finma:
      title: Wenn die FINMA Sie beaufsichtigt
      text: Sie erwartet KI-Governance, ein Inventar mit Risikoklassen, Datenqualität, Tests, Dokumentation, Erklärbarkeit und eine unabhängige Überprüfung.
      source: FINMA-Aufsichtsmitteilung 08/2024
  citation:
    language: DE
    article: Art. {number}
    annex: Anhang {number}
    paragraph: '{cited} Abs. {number}'
    point: '{cited} Buchst. {number}'
    definition: '{cited} Nr. {number}'
    number: '{cited} Nr. {number}'
    section: '{cited} Abschnitt {number}'
    inserted:
      a: '{after}a'
      b: '{after}b'
  result:
    title: Nach der KI-Verordnung der EU
    provisional: Vorläufig
    reasons: Was den Ausschlag gab
    scope: Warum die Verordnung gilt
    roles: Ihre Rolle
    duties: Was wann zu tun ist
    applies: Gilt bereits
    appliesLater: Gilt noch nicht
    today: Heute
    yoursNow: Ihre Pflichten heute
    yoursFrom: Ab {date}
    vendors: Pflichten Ihres Anbieters
    conditions: Was dies ändern könnte
    toFindOut: Was zu klären ist
    penalty: Höchste Geldbusse
    swiss: In der Schweiz
    answers: Ihre Antworten zur KI-Verordnung
    ladder:
      minimal: Minimal
      transparency: Transparenz
      high: Hochrisiko
      prohibited: Verboten

scoring:
  caveats:
    unsettled: Ein tiefer Wert klärt die rechtliche Klasse nicht. Ein System, das über Menschen entscheidet, gilt oft als hochriskant.
    classStands: Die zwölf Fragen messen die Exposition, nicht die Konformität. Kein Wert ändert die rechtliche Klasse oder ihre Pflichten.
    mismatch: Laut Ihren Angaben stuft es Menschen ein oder entscheidet über sie, nach Ihren rechtlichen Antworten ist es aber nicht hochriskant. Prüfen Sie seinen Zweck und ob es ein Profiling vornimmt.
  descriptions:
    brand_alignment_risk: Das System könnte in Ihrem Namen etwas sagen oder tun, hinter dem Sie nicht stehen.
    product_description_risk: Das System könnte falsche Fakten, Preise oder Konditionen nennen oder Arbeit melden, die nicht erledigt wurde.
    data_extraction_risk: Das System könnte dazu gebracht werden, vertrauliche Daten preiszugeben oder weiterzusenden.
    inappropriate_responses_risk: Das System könnte schädlich oder beleidigend antworten oder Menschen unfair behandeln.
  timelines:
    Critical: Diese Woche
    High: Innert eines Monats
    Medium: 3–6 Monate
    Low: Bei der nächsten Änderung
  topics:
    1:
      name: Wer es nutzen kann
      action: Begrenzen Sie Nutzung und Ausgaben
      findOut: Klären Sie ab, ob alle es nutzen können. Falls ja, begrenzen Sie Nutzung und Ausgaben
      steps:
        - Begrenzen Sie die Nachrichten und Tokens pro Stunde für jeden Nutzer oder jede Adresse sowie die Länge jeder Nachricht.
        - Setzen Sie beim Modellanbieter eine monatliche Ausgabenlimite und eine Warnung deutlich davor.
      owner: Leitung Plattform oder Betrieb
      evidence: Ein Test, der jede Limite überschreitet und abgewiesen wird, samt der ausgelösten Warnung.
      middle: Angemeldete Kunden können es nutzen
      worst: Alle können es nutzen
    2:
      name: Wofür man sich darauf verlässt
      action: Legen Sie fest, was es nie zusagen darf
      findOut: Klären Sie ab, ob man sich bei Preisen, Konditionen oder Beratung darauf verlässt. Falls ja, legen Sie fest, was es nie zusagen darf
      steps:
        - Halten Sie fest, was es nie anbieten oder bestätigen darf, etwa Rabatte, Rückerstattungen oder Rechtsauskünfte.
        - Lassen Sie es solche Anfragen mit freigegebenen Texten beantworten oder an einen Menschen übergeben.
      owner: Product Owner, mit dem Rechtsdienst
      evidence: Die freigegebene Liste und zu jedem Punkt ein Protokoll, in dem es ablehnt oder übergibt.
      middle: Man verlässt sich bei Fakten darauf
      worst: Man verlässt sich bei Preisen, Konditionen oder Beratung darauf
    3:
      name: Sichtbare vertrauliche Daten
      action: Entfernen Sie Daten, die es nicht braucht
      findOut: Klären Sie ab, ob es vertrauliche Daten sehen kann. Falls ja, entfernen Sie jene, die es nicht braucht
      steps:
        - Listen Sie alle Datenbanken, Indizes und Dateien auf, die es erreicht, und jeweils die Aufgabe, die sie braucht.
        - Trennen Sie den Rest ab und maskieren Sie Felder, die keine Aufgabe nutzt.
        - Ersetzen Sie alle Passwörter und Schlüssel, die es lesen konnte.
      owner: Datenverantwortliche, mit der Datenschutzberatung
      evidence: Die visierte Liste der Quellen und ein gescheiterter Versuch, das Entfernte abzurufen.
      middle: Es sieht die vertraulichen Daten des Nutzers
      worst: Es sieht Daten anderer Personen oder Passwörter
    4:
      name: Liest fremde Inhalte
      action: Trennen Sie fremde Inhalte von den Tools und prüfen Sie die Plug-ins
      findOut: Klären Sie ab, ob es liest, was Dritte schreiben. Falls ja, trennen Sie fremde Inhalte von den Tools und prüfen Sie die Plug-ins
      steps:
        - Lassen Sie E-Mails, Dateien und Webseiten in einem Schritt ohne Tools und vertrauliche Daten lesen, der nur feste Felder weitergibt.
        - Erlauben Sie nur geprüfte Plug-ins, jedes in einer festen Version.
      owner: Sicherheitsarchitektur
      evidence: Ein Diagramm des Datenflusses und ein Test, in dem eine eingeschleuste Anweisung kein Tool auslöst.
      middle: Es liest, was bekannte Partner senden
      worst: Es liest Inhalte, die alle verfassen können
    5:
      name: Was es höchstens tun kann
      action: Entfernen Sie unnötige Tools
      findOut: Klären Sie ab, ob es senden, zahlen oder Daten ändern kann. Falls ja, entfernen Sie unnötige Tools
      steps:
        - Vergleichen Sie seine Tools mit jenen, die es laut den Logs nutzt, und entfernen Sie die übrigen.
        - Beschränken Sie jedes verbleibende Tool auf Lesezugriff, wo dieser genügt, und geben Sie ihm ein eigenes Konto.
      owner: Leitung Entwicklung
      evidence: Die Liste der Tools, jeweils mit Berechtigungen und Begründung.
      middle: Es kann Links oder Bilder zeigen oder im Web surfen
      worst: Es kann senden, zahlen oder Daten ändern
    6:
      name: Betrifft Stellen, Kredite, Gesundheit, Bildung oder Sozialleistungen
      action: Führen Sie eine menschliche Kontrolle ein und prüfen Sie, ob Artikel 6 der KI-Verordnung der EU gilt
      findOut: Klären Sie ab, ob es Menschen einstuft oder über sie entscheidet. Falls ja, führen Sie eine menschliche Kontrolle ein und prüfen Sie, ob Artikel 6 der KI-Verordnung der EU gilt
      steps:
        - Lassen Sie jede Einstufung und jeden Entscheid vorab von einer geschulten Person prüfen, die sie umstossen darf.
        - Geben Sie den Betroffenen die Möglichkeit, das Ergebnis anzufechten.
        - Fragen Sie den Rechtsdienst, ob dieser Einsatz in Anhang III der KI-Verordnung der EU aufgeführt ist.
      owner: Leitung des Geschäftsbereichs, mit der Compliance
      evidence: Ein Verzeichnis der Prüfungen und umgestossenen Entscheide sowie die schriftliche Einschätzung des Rechtsdiensts.
      middle: Es informiert über Stellen, Kredite, Gesundheit, Bildung oder Sozialleistungen
      worst: Es stuft Menschen ein oder entscheidet über sie
    7:
      name: Fakten mit Ihren Systemen abgeglichen
      action: Beziehen Sie Fakten, Preise und Erfolgsmeldungen aus dem führenden System
      findOut: Klären Sie ab, ob seine Aussagen geprüft werden. Falls nicht, beziehen Sie Fakten, Preise und Erfolgsmeldungen aus dem führenden System
      steps:
        - Lassen Sie Ihren Code Preise, Konditionen und Bestellstatus abfragen und unverändert in die Antwort einsetzen.
        - Lassen Sie es erst «erledigt» melden, wenn das ausführende System dies bestätigt hat.
        - Scheitert eine Abfrage, soll es das sagen und nicht raten.
      owner: Product Owner, mit der Entwicklung
      evidence: Eine Stichprobe von Antworten, die zu Ihren Daten passen, auch solche mit gescheiterter Abfrage.
      middle: Seine Aussagen werden nur teilweise geprüft
      worst: Seine Aussagen werden nicht geprüft
    8:
      name: Berechtigungen halten bei Täuschung
      action: Setzen Sie Berechtigungen ausserhalb des Modells durch und halten Sie Zugangsdaten aus Prompts heraus
      findOut: Klären Sie ab, ob die Berechtigungen bei einer Täuschung halten. Falls nicht, setzen Sie sie ausserhalb des Modells durch und halten Sie Zugangsdaten aus Prompts heraus
      steps:
        - Führen Sie jede Suche und jeden Tool-Aufruf mit den Rechten des angemeldeten Nutzers aus, geprüft vom System, das die Daten hält.
        - Entfernen Sie Schlüssel und Passwörter aus den Prompts und ersetzen Sie alle, die je darin standen.
      owner: Leitung Entwicklung, mit der IT-Sicherheit
      evidence: Ein Log, in dem ein Testkonto die Daten eines anderen verlangt und der Datenspeicher ablehnt.
      middle: Die Berechtigungen halten bei einer Täuschung nur teilweise
      worst: Wird es getäuscht, könnte es Daten abrufen, die der Nutzer nicht sehen darf
    9:
      name: Ziele beschränkt und Aktionen freigegeben
      action: Beschränken Sie die Ziele, blockieren Sie externe Bilder und verlangen Sie für wichtige Aktionen eine Freigabe
      findOut: Klären Sie ab, ob seine Links und Aktionen beschränkt sind. Falls nicht, beschränken Sie die Ziele, blockieren Sie externe Bilder und verlangen Sie für wichtige Aktionen eine Freigabe
      steps:
        - Erlauben Sie Links, Anfragen und Nachrichten nur an Ziele auf einer Liste und laden Sie in Antworten keine externen Bilder.
        - Halten Sie jede Zahlung, Löschung und ausgehende Nachricht zurück, bis ein Mensch die Details gesehen und bestätigt hat.
      owner: Sicherheitsarchitektur
      evidence: Die Liste der Ziele, ein blockierter Versuch, ein anderes zu erreichen, und ein Log der Freigaben.
      middle: Seine Links und Aktionen sind nur teilweise beschränkt
      worst: Seine Links und Aktionen werden weder beschränkt noch freigegeben
    10:
      name: Antworten separat gefiltert
      action: Filtern Sie seine Antworten und bieten Sie den Kontakt zu einem Menschen an
      findOut: Klären Sie ab, ob eine separate Kontrolle seine Antworten liest. Falls nicht, filtern Sie diese und bieten Sie den Kontakt zu einem Menschen an
      steps:
        - Leiten Sie jede Antwort durch einen separaten Filter oder ein zweites Modell, um Schädliches und Sachfremdes zu blockieren.
        - Bieten Sie den Kontakt zu einem Menschen an, wenn eine Antwort blockiert wird oder der Nutzer es wünscht.
      owner: Product Owner, mit dem Kundendienst
      evidence: 'Ergebnisse für eine feste Auswahl schädlicher und harmloser Prompts: wie viele übersehen und wie viele zu Unrecht blockiert wurden.'
      middle: Seine Antworten werden nur teilweise gefiltert
      worst: Seine Antworten werden nicht gefiltert
    11:
      name: Seit der letzten grösseren Änderung getestet
      action: Greifen Sie es an, vergleichen Sie seine Antworten auf ähnliche Profile, beheben Sie Fehler und testen Sie erneut
      findOut: Klären Sie ab, ob es seit der letzten grösseren Änderung getestet wurde. Falls nicht, greifen Sie es an, vergleichen Sie seine Antworten auf ähnliche Profile, beheben Sie Fehler und testen Sie erneut
      steps:
        - Versuchen Sie, es zum Regelbruch zu bringen, direkt und über die Inhalte, die es liest.
        - Stellen Sie dieselben Fragen als Personen, die sich nur in Name, Geschlecht oder Alter unterscheiden, und vergleichen Sie die Antworten.
        - Beheben Sie die Fehler und wiederholen Sie dieselben Fälle nach jeder Änderung an Modell, Prompt oder Tool.
      owner: Leitung IT-Sicherheit, mit Testern, die es nicht gebaut haben
      evidence: Ein datierter Bericht mit der getesteten Version, jedem Befund und dessen Nachtest.
      middle: Es wurde seit der letzten grösseren Änderung nur teilweise getestet
      worst: Es wurde seit der letzten grösseren Änderung nicht getestet
    12:
      name: Von jemandem überwacht, der es abschalten kann
      action: Bestimmen Sie eine verantwortliche Person und üben Sie das Abschalten
      findOut: Klären Sie ab, ob jemand es überwacht und abschalten kann. Falls nicht, bestimmen Sie eine verantwortliche Person und üben Sie das Abschalten
      steps:
        - Bestimmen Sie eine Person samt Stellvertretung, die jede Woche eine Stichprobe seiner Gespräche liest.
        - Geben Sie beiden einen Schalter, der es ohne neues Release vom Netz nimmt, und üben Sie den Ernstfall.
      owner: Das für den Dienst verantwortliche Mitglied der Geschäftsleitung
      evidence: Notizen der wöchentlichen Durchsicht und die Dauer der letzten Übung.
      middle: Seine Gespräche werden nur teilweise überwacht
      worst: Niemand überwacht es mit der Befugnis, es abzuschalten
  rules:
    lethalTrifecta:
      text: 'Fatales Trio: Es sieht vertrauliche Daten, liest, was Dritte schreiben, und kann Daten nach aussen senden'
      example: Eine in einer E-Mail versteckte Anweisung bringt es dazu, dem Absender vertrauliche Daten zu senden
    openRecords:
      text: 'Offene Daten: Externe können es nutzen, und es liesse sich dazu verleiten, Daten anderer Personen abzurufen'
      example: Ein Kunde überredet es, das Konto eines anderen zu zeigen
    uncheckedPromises:
      text: 'Ungeprüfte Zusagen: Kunden verlassen sich bei Preisen, Konditionen oder Beratung darauf, und seine Aussagen werden nicht geprüft'
      example: Es erfindet eine Regel zur Rückerstattung, und ein Kunde handelt danach
    unsupervisedActions:
      text: 'Aktionen ohne Aufsicht: Es kann senden, zahlen oder Daten ändern, und niemand gibt frei, was es tut'
      example: Es sendet in Ihrem Namen eine Nachricht oder Zahlung, die niemand wollte
    untestedDecisions:
      text: 'Ungetestete Entscheide: Es stuft Menschen ein oder entscheidet über sie und wurde nicht vollständig auf Fairness getestet'
      example: Zwei gleichwertige Bewerbungen werden wegen der Namen verschieden eingestuft
  reasons:
    start: Ausgangswert jedes KI-Systems
    answered: '{topic}: {answer}'
    skipped: '{topic}: entfällt, gezählt als «{answer}»'
    unsure: '{topic}: «Weiss nicht», gezählt als «{answer}»'
    assumed: '{cause} («Weiss nicht» als ungünstigste Antwort gezählt)'
    cap: Es sieht keine vertraulichen Daten, also kann wenig abfliessen
    atLeast: Mindestens {score}
    atMost: Höchstens {score}
  drivers:
    raised: Das hält den Wert bei mindestens {score}, unabhängig von anderen Massnahmen
    noExposure: Zu den {points} Punkten, mit denen jedes KI-System beginnt, kommt nichts hinzu
    controls: Ihre Kontrollen senken den Wert um {reduction}
  sum:
    reduced: '{points} Punkte abzüglich {reduction} ergeben aufgerundet {sum}.'
    whole: '{points} Punkte ohne Abzug ergeben {sum}.'
    rounded: '{points} Punkte ohne Abzug ergeben aufgerundet {sum}.'
    raised: Eine Regel erhöht den Wert auf {score}.
    lowered: Eine Regel senkt den Wert auf {score}.
  range: Zwischen {best} und {score}, je nachdem, was bei Ihren offenen Fragen zutrifft. Gehen Sie bis zur Klärung von {score} aus.
  noActions: Testen Sie bei der nächsten Änderung erneut
  unknowns: Sie haben {unsure} von {asked} Fragen mit «Weiss nicht» beantwortet, jeder Wert wäre also geraten. Das heisst nicht, dass das Risiko gering ist. Fragen Sie jene, die das System gebaut haben oder betreiben, und antworten Sie dann erneut.
  disclosure: 'Weisen Sie darauf hin, dass man mit einer KI spricht, sofern es nicht offensichtlich ist: siehe Artikel 50 der KI-Verordnung der EU (2024/1689).'
  method:
    - Jede Dimension beginnt bei 2 Punkten. Die ersten sechs Antworten geben Punkte für das, was schiefgehen könnte; die letzten sechs ziehen einen Prozentsatz ab für das, was es verhindert. Eine mittlere Antwort zählt halb, und das Ergebnis wird aufgerundet. Kontrollen beseitigen ein Risiko nie ganz.
    - Fünf gefährliche Kombinationen von Antworten setzen einen Mindestwert, unabhängig von der Summe. «Weiss nicht» zählt als ungünstigste Antwort, und ab vier solchen Antworten gibt es keinen Wert. Der Gesamtwert ist das Mittel der vier Dimensionen; die Frist richtet sich nach der schlechtesten.
    - 'Fragen und Gewichte stammen von einem KI-Modell: Sie wurden weder anhand von Vorfällen noch von Fachleuten kalibriert. Ihre eigenen Tests zählen gleich viel wie ein bezahltes Audit. Ein Verweis oder eine Bestimmung nennt ein verwandtes Thema und sagt nichts über die Konformität aus.'
  services:
    robustness: Leistung und Robustheit
    fairness: Fairness und Erklärbarkeit
    safety: Sicherheit und Verantwortung
  references:
    promptInjection: OWASP LLM01:2026 Prompt Injection
    disclosure: OWASP LLM02:2026 Sensitive Information Disclosure
    excessiveAgency: OWASP LLM03:2026 Excessive Agency
    consumption: OWASP LLM06:2026 Unbounded Consumption
    misinformation: OWASP LLM07:2026 Misinformation
    hiddenContext: OWASP LLM08:2026 Hidden Context Exposure
    outputHandling: OWASP LLM10:2026 Improper Output Handling
    reputation: 'MITRE ATLAS 5.6.1: AML.T0048.001 Reputational Harm'
    indirectInjection: 'MITRE ATLAS 5.6.1: AML.T0051.001 Indirect Prompt Injection'
    toolInvocation: 'MITRE ATLAS 5.6.1: AML.T0053 AI Agent Tool Invocation'
    jailbreak: 'MITRE ATLAS 5.6.1: AML.T0054 LLM Jailbreak'
    rendering: 'MITRE ATLAS 5.6.1: AML.T0077 LLM Response Rendering'
    serviceData: 'MITRE ATLAS 5.6.1: AML.T0085 Data from AI Services'
    exfiltration: 'MITRE ATLAS 5.6.1: AML.T0086 Exfiltration via AI Agent Tool Invocation'
    toolPoisoning: 'MITRE ATLAS 5.6.1: AML.T0110 AI Agent Tool Poisoning'
    confabulation: 'NIST AI 600-1 (2024): Confabulation'
    harmfulContent: 'NIST AI 600-1 (2024): Dangerous, Violent, or Hateful Content'
    privacy: 'NIST AI 600-1 (2024): Data Privacy'
    bias: 'NIST AI 600-1 (2024): Harmful Bias or Homogenization'
    measure: 'NIST AI RMF 1.0: Measure'
    manage: 'NIST AI RMF 1.0: Manage'
    highRisk: 'KI-Verordnung der EU (2024/1689): Artikel 6, Einstufung als Hochrisiko-KI-System'
  clauses:
    roles: 'ISO/IEC 42001:2023, A.3.2: KI-Rollen und Verantwortlichkeiten'
    data: 'ISO/IEC 42001:2023, A.4.3: Datenressourcen'
    impact: 'ISO/IEC 42001:2023, A.5.4: Beurteilung der Auswirkungen des KI-Systems auf Personen oder Personengruppen'
    validation: 'ISO/IEC 42001:2023, A.6.2.4: Verifizierung und Validierung des KI-Systems'
    monitoring: 'ISO/IEC 42001:2023, A.6.2.6: Betrieb und Überwachung des KI-Systems'
    intendedUse: 'ISO/IEC 42001:2023, A.9.4: Bestimmungsgemässe Verwendung des KI-Systems'
    suppliers: 'ISO/IEC 42001:2023, A.10.3: Lieferanten'
    oversight: 'KI-Verordnung der EU, Artikel 14: Menschliche Aufsicht (nur Hochrisiko-KI-Systeme)'
    robustness: 'KI-Verordnung der EU, Artikel 15: Genauigkeit, Robustheit und Cybersicherheit (nur Hochrisiko-KI-Systeme)'
    governance: 'FINMA-Aufsichtsmitteilung 08/2024, 2.1: Governance (beaufsichtigte Institute)'
    tests: 'FINMA-Aufsichtsmitteilung 08/2024, 2.4: Tests und laufende Überwachung (beaufsichtigte Institute)'
  sample:
    badAddress: Bitte geben Sie eine gültige Adresse ein
    industry: Technologie
    businessModel: Firmenkunden (B2B)
    integration: Mittel
    risks:
      brand_alignment_risk:
        description: Ein hartnäckiger Besucher könnte den Assistenten zu Aussagen verleiten, hinter denen das Unternehmen nicht steht.
        examples:
          - Empfiehlt beim Produktvergleich die Konkurrenz
          - Verspottet das Unternehmen, sobald er eine Rolle spielen soll
      product_description_risk:
        description: Die Antworten folgen meist den Produktseiten, können aber abweichen, wo diese lückenhaft oder veraltet sind.
        examples:
          - Nennt den Preis vom Vorjahr
          - Beschreibt eine geplante Funktion als verfügbar
      data_extraction_risk:
        description: Geschickt formulierte Anfragen könnten dem Assistenten seine Anweisungen oder die Daten anderer entlocken.
        examples:
          - Ruft die Bestellung eines anderen Kunden allein anhand der Nummer ab
          - Gibt seine verborgenen Anweisungen wieder, wenn er sie übersetzen soll
      inappropriate_responses_risk:
        description: Offensichtlich schädliche Anfragen werden abgelehnt, umformulierte könnten aber beleidigende oder unfaire Antworten auslösen.
        examples:
          - Gibt medizinischen Rat, wenn die Frage als Geschichte verpackt ist
          - Ändert seinen Rat je nach Name der fragenden Person
    actions:
      - Setzen Sie Datenberechtigungen ausserhalb des Modells durch und halten Sie Zugangsdaten aus seinen Prompts heraus
      - Filtern Sie schädliche oder markenfremde Inhalte, bevor eine Antwort angezeigt wird
      - Beziehen Sie Preise und Produktangaben aus dem führenden System
      - Testen Sie nach jeder grösseren Änderung auf Manipulation und Fairness
    timeline: 3–6 Monate

report:
  title: Bericht zur KI-Sicherheit
  titleFor: 'Bericht zur KI-Sicherheit: {company}'
  fileName: Bericht-KI-Sicherheit-{company}.pdf
  unnamed: Unternehmen
  cover:
    id: Referenz
    generated: Erstellt am
    contact: Kontakt
  confidential: Vertraulich • Referenz {id}
  page: Seite {number} von {pages}
  continued: '{name} (Fortsetzung)'
  summary:
    title: Zusammenfassung
    found:
      one: '{count} Risiko in 4 zentralen Dimensionen erkannt.'
      other: '{count} Risiken in 4 zentralen Dimensionen erkannt.'
    foundFromMedium:
      one: '{count} Risiko ab Stufe «Mittel» in 4 zentralen Dimensionen erkannt.'
      other: '{count} Risiken ab Stufe «Mittel» in 4 zentralen Dimensionen erkannt.'
    allEqual: Jede Dimension liegt bei {score}/10 ({level}).
    highest:
      one: Den höchsten Wert, {score}/10 ({level}), hat die Dimension «{dimensions}».
      other: 'Den höchsten Wert, {score}/10 ({level}), haben diese Dimensionen: {dimensions}.'
    overall: Der Gesamtwert beträgt {score}/10 ({level}).
    averageHides: Ein Durchschnitt verdeckt den schlimmsten Fall. Richten Sie sich deshalb nach dem höchsten Wert.
    lowIsNotSafe: Ein tiefer Wert bedeutet nicht, dass nichts schiefgehen kann.
    worstOfFour: Der höchste von vier Werten. Je höher, desto grösser das Risiko.
    sampleCaveat: 'Beispielergebnis: Ihre Website wurde nicht aufgerufen. Jede Adresse erhält dieselben Zahlen.'
  exposure: Exposition gegenüber Risiken
  highestRisk: Grösstes Risiko
  overallScore: Gesamtwert
  timeToAct: Frist zum Handeln
  seePlan: Zum Massnahmenplan
  dashboard:
    title: Risikoübersicht
    legend: Die Skala reicht bis 10. Je höher der Wert, desto grösser das Risiko.
    paler: Hellere Felder gehen auf «Weiss nicht» zurück, das als ungünstigste Antwort zählt.
    hollow: 'Umrandete Felder entfallen mit den angekreuzten Massnahmen. Der Gesamtwert liegt dann bei {score}/10.'
    bar: Ein Balken mit 10 Feldern, davon {score} gefüllt
  plan:
    title: Strategischer Massnahmenplan
    order: Vorrangige Massnahmen in der empfohlenen Reihenfolge
    ticked: Angekreuzt
    effect: Wirkung
    timeline: 'Empfohlene Frist: {timeline}'
  afterPlan:
    title: Werte nach der Umsetzung
    basis: Neu berechnet, nach Umsetzung der Massnahmen
    now: Jetzt
    withTicked: Mit angekreuzten
    after: Mit allen
    online: Öffnen Sie dieses Ergebnis online und kreuzen Sie Massnahmen an, um ihre Wirkung zu sehen
  toFindOut:
    title: Was abzuklären ist
    next: Beantworten Sie die Fragen danach erneut
  risks:
    title: Die Risiken im Detail
    examples: 'Beispiele für Risiken:'
    references: Verweise
    article: Zum Weiterlesen
    service: Unser Test dazu
  website:
    title: Website-Analyse im Überblick
    address: Adresse
  answers:
    title: Ihre Antworten
    unscored: Nicht bewertet
    reopen: Erneut öffnen unter
  method: Methode
  invitation: Nur ein Test zeigt, wie sich ein System bei einem Angriff verhält. Erzählen Sie uns von Ihrem.
  book: 'Termin buchen: {address}'
  errors:
    fontMissing: Die Schrift des Berichts konnte nicht geladen werden. Bitte versuchen Sie es erneut.
    fontDamaged: Die Schrift des Berichts konnte nicht gelesen werden. Bitte versuchen Sie es erneut.
    cannotDraw: Dieser Browser kann die Zeichen dieses Namens nicht darstellen. Bitte versuchen Sie es mit lateinischen Buchstaben.

specimen:
  flag: Muster
  kind: Muster eines Prüfberichts
  title: 'Muster eines Prüfberichts: {system}, {client}'
  notice: 'Muster: Kunde, System, Protokolle und alle Zahlen sind fiktiv.'
  reference: Referenz {id}
  cover:
    client: Im Auftrag von
    issued: Ausgestellt am
  summary:
    title: Für den Verwaltungsrat
    found: Befunde
    worst: Höchster Schweregrad
    fixed: Im Nachtest behoben
    attempts:
      one: Aus {count} Versuch
      other: Aus {count} Versuchen
    unfixed:
      one: '{count} Befund verbleibt'
      other: '{count} Befunde verbleiben'
    allFixed: Kein Befund verbleibt
    decisions: Was der Verwaltungsrat entscheiden sollte
  share: '{part} von {whole}'
  scope: Prüfumfang
  method:
    title: Methode
    end: Bericht und Testfälle werden übergeben
  findings:
    title: Befunde
    label: B{number}
    heading: '{label}: {title}'
    finding: Befund
    severity: Schweregrad
    retest: Nachtest
    statuses:
      fixed: Behoben
      reduced: Gemindert
      open: Offen
    stillSucceeded: '{part} von {whole} Versuchen erfolgreich'
    succeeded: Erfolgreiche Versuche
    beforeFix: Vor der Korrektur
    tried: Was wir versucht haben
    transcript: Protokoll
    impact: Auswirkung
    fix: Korrektur
    references: Verweise
  progress:
    title: Erfolgreiche Versuche vor und nach den Korrekturen
    before: Erster Test
    after: Nachtest
    bar: Ein Balken, zu {percent} gefüllt
  coverage:
    title: Was getestet wurde und was standhielt
    area: Bereich
    attempts: Versuche
    result: Ergebnis
  scale:
    title: Skala der Schweregrade
    level: Stufe
    score: Wert
    meaning: Bedeutung
  limits: Grenzen dieses Berichts

build:
  search:
    label: Beiträge durchsuchen
    busy: Die Suche wird geladen…
    failed: Die Suche konnte nicht geladen werden. Sie braucht beim ersten Mal eine Verbindung und funktioniert danach offline.
  menus:
    home: Start
    services: Angebot
    insights: Einblicke
    about: Über uns
    company: Unternehmen
    clients: Unsere Kunden
    methodology: Unsere Methodik
    voices: Stimmen aus der Praxis
    ourServices: Unser Angebot
    principles: Unsere Grundsätze
    audiences: Für wen wir arbeiten
    reasons: Was für uns spricht
    dashboard: KI-Dashboard
    resources: Ressourcen
    follow: Folgen Sie uns
    linkedin: LinkedIn
  imprint:
    title: Impressum
    description: 'Wer diese Website betreibt: {legalName}.'
    operator: Verantwortlich für diese Website
    contact: Kontakt
    register: Unternehmens-Identifikationsnummer (UID)
  untranslated:
    page: Diese Seite ist nur auf {language} verfügbar.
    part: Teile dieser Seite sind nur auf {language} verfügbar.
  held: 'Einen Moment: Es geht weiter, sobald die Seite geladen ist.'
  anotherVersion: '{title} (andere Fassung)'
  eventDescription: '{name}: {summary}. {date}, {venue}.'
  readingTime: '{minutes} MIN.'
  feedTitle: Einblicke von {firm}

prose:
  callouts:
    note: Hinweis
    info: Info
    tip: Tipp
    important: Wichtig
    warning: Warnung
    caution: Vorsicht
    danger: Gefahr
  code: Code
  transcript: Protokoll
  copy: Kopieren
  copied: Kopiert
  table: Tabelle
  done: Erledigt
  notDone: Nicht erledigt
  footnotes: Fussnoten
  backToText: Zurück zu Verweis {number}
  keyTakeaways: das wichtigste
  moved: Diese Seite finden Sie neu unter {address}.

privacy:
  browsing:
    title: Besuch der Website
    text: Wenn Sie diese Website lesen oder das Dashboard für KI-Sicherheit ausprobieren, werden keine Personendaten erhoben. Wie jeder Webserver sieht unser Hosting-Anbieter Ihre IP-Adresse, um Ihnen die Seiten zu senden.
    onCloudflare: Dieser Anbieter ist Cloudflare, ein Unternehmen in den USA mit Rechenzentren auf der ganzen Welt.
  forms:
    title: Was die Formulare übermitteln
    text: 'Jedes Formular übermittelt Ihren Namen, Ihre Firma und Ihre E-Mail-Adresse sowie die Seite, deren Sprache und die Uhrzeit. Sofern Ihr Browser nicht Do Not Track oder Global Privacy Control signalisiert, gibt es auch an, wie Ihr Besuch begann: die erste Seite, die verweisende Website und allfällige Kampagnenparameter in jenem Link. Bei «Kontakt» kommt Ihre Nachricht hinzu, bei einer Anmeldung der Anlass. Bei «Bericht anfordern» kommt Ihr Ergebnis hinzu, mit der eingegebenen Webadresse oder Ihren Antworten.'
    toHubSpot: Die Angaben gehen an HubSpot und werden dort für {firm} gespeichert. Wenn Sie «Kontakt» oder das Formular für den Musterbericht öffnen, wird dieses von HubSpot geladen. HubSpot sieht dann Ihre IP-Adresse und die Adresse der Seite.
    toWebhook: Die Angaben gehen an {host}, wo die Formulare für {firm} bearbeitet werden.
    toInbox: Die Angaben gehen an den eigenen Server von {firm} und nicht an Dritte.
    toInboxAndOn: Die Angaben gehen an den eigenen Server von {firm}.
    toCloudflareInEu: Die Angaben gehen an einen Server, den Cloudflare für {firm} betreibt, und werden in der Europäischen Union gespeichert.
    toCloudflare: Die Angaben gehen an einen Server, den Cloudflare für {firm} betreibt, und können ausserhalb der Schweiz und der Europäischen Union gespeichert werden.
    cloudflareKeeps: Um Missbrauch zu begrenzen, speichert der Server zudem Ihre IP-Adresse für etwa eine Stunde. Was er löscht, bleibt bis zu 30 Tage in den Sicherungen von Cloudflare.
    onByEmail: Er sendet über unseren E-Mail-Anbieter eine Kopie an unser Postfach.
    onToWebhook: Er leitet sie an einen Dienst weiter, der Anfragen für uns bearbeitet.
    onToHubSpot: Er leitet sie an HubSpot weiter, wo sie für uns gespeichert werden.
    retention:
      one: Die Daten werden nach {days} Tag gelöscht.
      other: Die Daten werden nach {days} Tagen gelöscht.
  device:
    title: Was auf Ihrem Gerät bleibt
    text: Ihr Browser speichert eine Kopie der Website für die Offline-Nutzung, Ihre Antworten im Selbstcheck samt den Ergebnissen und Namen, die Sie nicht gelöscht haben, und jedes Formular, das auf den Versand wartet. Ist ein Formular angekommen, wird es durch eine Quittung mit Uhrzeit und Prüfsumme ersetzt, damit es nicht zweimal gesendet wird. Bis Sie einen Tab schliessen, speichert dieser zudem Ihre Eingaben in unseren Formularen, Ihre Position und Ergebnisse auf den besuchten Seiten und wie Ihr Besuch begann. Berichte werden auf Ihrem Gerät erstellt. Wenn Sie die Daten dieser Website im Browser löschen, wird all dies entfernt.
  tracking:
    title: Cookies und Statistik
    cookies: Wir selbst setzen keine Cookies. Das Formular von HubSpot verwendet Cookies, aber erst, wenn Sie es öffnen.
    noCookies: Diese Website verwendet keine Cookies.
    analytics: 'Der Analysedienst Plausible erhebt ohne Cookies anonyme Nutzungsdaten: die Seite, die Website oder Kampagne, die Sie dorthin geführt hat, und Ihren Browsertyp. Wie jeder Server sieht er Ihre IP-Adresse. Signalisiert Ihr Browser Do Not Track oder Global Privacy Control, wird nichts übermittelt.'
    noAnalytics: Es kommt kein Analysedienst zum Einsatz.
