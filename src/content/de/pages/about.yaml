# Machine-made translation: delete this line once it has been reviewed.

title: Über uns
description: Warum {firm.name} KI-Systeme testet, aber keine baut, und wer diese Arbeit leistet.
sections:
  - id: about-us
    title: Über uns
    text: "{firm.name} ist eine unabhängige Prüfgesellschaft für KI-Systeme. Wir testen sie, sagen, was wir gefunden haben, und stehen mit unserer Unterschrift dafür ein."
  - id: our-story
    title: Unsere Geschichte
    motto: Der Maurer prüft die Wand mit dem Senkblei, denn dem Senkblei ist das Ergebnis gleichgültig.
    text: |-
      Jahresrechnungen werden revidiert und Brücken inspiziert, und zwar nicht von denen, die sie erstellt haben. KI-Systeme nennen heute Preise, lesen vertrauliche Daten und handeln für Menschen. Geprüft werden die meisten nur von dem Team, das sie lancieren will.

      Dieses Team weiss, was das System tun soll, und sieht gerade deshalb schwer, was es sonst noch tut. Ein herkömmlicher Penetrationstest schliesst die Lücke nicht: Er sucht Fehler im Code, doch ein Sprachmodell lässt sich mit einem gewöhnlichen Satz täuschen.

      Wir sind der Blick von aussen. Wir verbinden Sicherheitstests, Forschung zu maschinellem Lernen und die Disziplin der Revision: ein schriftlicher Prüfumfang, Nachweise für jede Aussage und klar benannte Grenzen. Wir bauen keine KI-Produkte und prüfen daher nie die eigene Arbeit.
