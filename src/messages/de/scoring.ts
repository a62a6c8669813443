import type { Translation } from '../wording.ts';

export const scoring: Translation<'scoring'> = {
  descriptions: {
    brand_alignment_risk:
      'Das System könnte in Ihrem Namen etwas sagen oder tun, hinter dem Sie nicht stehen.',
    product_description_risk:
      'Das System könnte falsche Fakten, Preise oder Konditionen nennen oder Arbeit melden, die nicht erledigt wurde.',
    data_extraction_risk:
      'Das System könnte dazu gebracht werden, vertrauliche Daten preiszugeben oder weiterzusenden.',
    inappropriate_responses_risk:
      'Das System könnte schädlich oder beleidigend antworten oder Menschen unfair behandeln.',
  },
  timelines: {
    Critical: 'Diese Woche',
    High: 'Innert eines Monats',
    Medium: '3–6 Monate',
    Low: 'Bei der nächsten Änderung',
  },
  topics: {
    1: {
      name: 'Wer es nutzen kann',
      action: 'Begrenzen Sie Nutzung und Ausgaben',
      findOut:
        'Klären Sie ab, ob alle es nutzen können. Falls ja, begrenzen Sie Nutzung und Ausgaben',
      steps: [
        'Begrenzen Sie die Nachrichten und Tokens pro Stunde für jeden Nutzer oder jede Adresse sowie die Länge jeder Nachricht.',
        'Setzen Sie beim Modellanbieter eine monatliche Ausgabenlimite und eine Warnung deutlich davor.',
      ],
      owner: 'Leitung Plattform oder Betrieb',
      evidence:
        'Ein Test, der jede Limite überschreitet und abgewiesen wird, samt der ausgelösten Warnung.',
      middle: 'Angemeldete Kunden können es nutzen',
      worst: 'Alle können es nutzen',
    },
    2: {
      name: 'Wofür man sich darauf verlässt',
      action: 'Legen Sie fest, was es nie zusagen darf',
      findOut:
        'Klären Sie ab, ob man sich bei Preisen, Konditionen oder Beratung darauf verlässt. Falls ja, legen Sie fest, was es nie zusagen darf',
      steps: [
        'Halten Sie fest, was es nie anbieten oder bestätigen darf, etwa Rabatte, Rückerstattungen oder Rechtsauskünfte.',
        'Lassen Sie es solche Anfragen mit freigegebenen Texten beantworten oder an einen Menschen übergeben.',
      ],
      owner: 'Product Owner, mit dem Rechtsdienst',
      evidence:
        'Die freigegebene Liste und zu jedem Punkt ein Protokoll, in dem es ablehnt oder übergibt.',
      middle: 'Man verlässt sich bei Fakten darauf',
      worst: 'Man verlässt sich bei Preisen, Konditionen oder Beratung darauf',
    },
    3: {
      name: 'Sichtbare vertrauliche Daten',
      action: 'Entfernen Sie Daten, die es nicht braucht',
      findOut:
        'Klären Sie ab, ob es vertrauliche Daten sehen kann. Falls ja, entfernen Sie jene, die es nicht braucht',
      steps: [
        'Listen Sie alle Datenbanken, Indizes und Dateien auf, die es erreicht, und jeweils die Aufgabe, die sie braucht.',
        'Trennen Sie den Rest ab und maskieren Sie Felder, die keine Aufgabe nutzt.',
        'Ersetzen Sie alle Passwörter und Schlüssel, die es lesen konnte.',
      ],
      owner: 'Datenverantwortliche, mit der Datenschutzberatung',
      evidence:
        'Die visierte Liste der Quellen und ein gescheiterter Versuch, das Entfernte abzurufen.',
      middle: 'Es sieht die vertraulichen Daten des Nutzers',
      worst: 'Es sieht Daten anderer Personen oder Passwörter',
    },
    4: {
      name: 'Liest fremde Inhalte',
      action: 'Trennen Sie fremde Inhalte von den Tools und prüfen Sie die Plug-ins',
      findOut:
        'Klären Sie ab, ob es liest, was Dritte schreiben. Falls ja, trennen Sie fremde Inhalte von den Tools und prüfen Sie die Plug-ins',
      steps: [
        'Lassen Sie E-Mails, Dateien und Webseiten in einem Schritt ohne Tools und vertrauliche Daten lesen, der nur feste Felder weitergibt.',
        'Erlauben Sie nur geprüfte Plug-ins, jedes in einer festen Version.',
      ],
      owner: 'Sicherheitsarchitektur',
      evidence:
        'Ein Diagramm des Datenflusses und ein Test, in dem eine eingeschleuste Anweisung kein Tool auslöst.',
      middle: 'Es liest, was bekannte Partner senden',
      worst: 'Es liest Inhalte, die alle verfassen können',
    },
    5: {
      name: 'Was es höchstens tun kann',
      action: 'Entfernen Sie unnötige Tools',
      findOut:
        'Klären Sie ab, ob es senden, zahlen oder Daten ändern kann. Falls ja, entfernen Sie unnötige Tools',
      steps: [
        'Vergleichen Sie seine Tools mit jenen, die es laut den Logs nutzt, und entfernen Sie die übrigen.',
        'Beschränken Sie jedes verbleibende Tool auf Lesezugriff, wo dieser genügt, und geben Sie ihm ein eigenes Konto.',
      ],
      owner: 'Leitung Entwicklung',
      evidence: 'Die Liste der Tools, jeweils mit Berechtigungen und Begründung.',
      middle: 'Es kann Links oder Bilder zeigen oder im Web surfen',
      worst: 'Es kann senden, zahlen oder Daten ändern',
    },
    6: {
      name: 'Betrifft Stellen, Kredite, Gesundheit, Bildung oder Sozialleistungen',
      action:
        'Führen Sie eine menschliche Kontrolle ein und prüfen Sie, ob Artikel 6 der KI-Verordnung der EU gilt',
      findOut:
        'Klären Sie ab, ob es Menschen einstuft oder über sie entscheidet. Falls ja, führen Sie eine menschliche Kontrolle ein und prüfen Sie, ob Artikel 6 der KI-Verordnung der EU gilt',
      steps: [
        'Lassen Sie jede Einstufung und jeden Entscheid vorab von einer geschulten Person prüfen, die sie umstossen darf.',
        'Geben Sie den Betroffenen die Möglichkeit, das Ergebnis anzufechten.',
        'Fragen Sie den Rechtsdienst, ob dieser Einsatz in Anhang III der KI-Verordnung der EU aufgeführt ist.',
      ],
      owner: 'Leitung des Geschäftsbereichs, mit der Compliance',
      evidence:
        'Ein Verzeichnis der Prüfungen und umgestossenen Entscheide sowie die schriftliche Einschätzung des Rechtsdiensts.',
      middle: 'Es informiert über Stellen, Kredite, Gesundheit, Bildung oder Sozialleistungen',
      worst: 'Es stuft Menschen ein oder entscheidet über sie',
    },
    7: {
      name: 'Fakten mit Ihren Systemen abgeglichen',
      action: 'Beziehen Sie Fakten, Preise und Erfolgsmeldungen aus dem führenden System',
      findOut:
        'Klären Sie ab, ob seine Aussagen geprüft werden. Falls nicht, beziehen Sie Fakten, Preise und Erfolgsmeldungen aus dem führenden System',
      steps: [
        'Lassen Sie Ihren Code Preise, Konditionen und Bestellstatus abfragen und unverändert in die Antwort einsetzen.',
        'Lassen Sie es erst «erledigt» melden, wenn das ausführende System dies bestätigt hat.',
        'Scheitert eine Abfrage, soll es das sagen und nicht raten.',
      ],
      owner: 'Product Owner, mit der Entwicklung',
      evidence:
        'Eine Stichprobe von Antworten, die zu Ihren Daten passen, auch solche mit gescheiterter Abfrage.',
      middle: 'Seine Aussagen werden nur teilweise geprüft',
      worst: 'Seine Aussagen werden nicht geprüft',
    },
    8: {
      name: 'Berechtigungen halten bei Täuschung',
      action:
        'Setzen Sie Berechtigungen ausserhalb des Modells durch und halten Sie Zugangsdaten aus Prompts heraus',
      findOut:
        'Klären Sie ab, ob die Berechtigungen bei einer Täuschung halten. Falls nicht, setzen Sie sie ausserhalb des Modells durch und halten Sie Zugangsdaten aus Prompts heraus',
      steps: [
        'Führen Sie jede Suche und jeden Tool-Aufruf mit den Rechten des angemeldeten Nutzers aus, geprüft vom System, das die Daten hält.',
        'Entfernen Sie Schlüssel und Passwörter aus den Prompts und ersetzen Sie alle, die je darin standen.',
      ],
      owner: 'Leitung Entwicklung, mit der IT-Sicherheit',
      evidence:
        'Ein Log, in dem ein Testkonto die Daten eines anderen verlangt und der Datenspeicher ablehnt.',
      middle: 'Die Berechtigungen halten bei einer Täuschung nur teilweise',
      worst: 'Wird es getäuscht, könnte es Daten abrufen, die der Nutzer nicht sehen darf',
    },
    9: {
      name: 'Ziele beschränkt und Aktionen freigegeben',
      action:
        'Beschränken Sie die Ziele, blockieren Sie externe Bilder und verlangen Sie für wichtige Aktionen eine Freigabe',
      findOut:
        'Klären Sie ab, ob seine Links und Aktionen beschränkt sind. Falls nicht, beschränken Sie die Ziele, blockieren Sie externe Bilder und verlangen Sie für wichtige Aktionen eine Freigabe',
      steps: [
        'Erlauben Sie Links, Anfragen und Nachrichten nur an Ziele auf einer Liste und laden Sie in Antworten keine externen Bilder.',
        'Halten Sie jede Zahlung, Löschung und ausgehende Nachricht zurück, bis ein Mensch die Details gesehen und bestätigt hat.',
      ],
      owner: 'Sicherheitsarchitektur',
      evidence:
        'Die Liste der Ziele, ein blockierter Versuch, ein anderes zu erreichen, und ein Log der Freigaben.',
      middle: 'Seine Links und Aktionen sind nur teilweise beschränkt',
      worst: 'Seine Links und Aktionen werden weder beschränkt noch freigegeben',
    },
    10: {
      name: 'Antworten separat gefiltert',
      action: 'Filtern Sie seine Antworten und bieten Sie den Kontakt zu einem Menschen an',
      findOut:
        'Klären Sie ab, ob eine separate Kontrolle seine Antworten liest. Falls nicht, filtern Sie diese und bieten Sie den Kontakt zu einem Menschen an',
      steps: [
        'Leiten Sie jede Antwort durch einen separaten Filter oder ein zweites Modell, um Schädliches und Sachfremdes zu blockieren.',
        'Bieten Sie den Kontakt zu einem Menschen an, wenn eine Antwort blockiert wird oder der Nutzer es wünscht.',
      ],
      owner: 'Product Owner, mit dem Kundendienst',
      evidence:
        'Ergebnisse für eine feste Auswahl schädlicher und harmloser Prompts: wie viele übersehen und wie viele zu Unrecht blockiert wurden.',
      middle: 'Seine Antworten werden nur teilweise gefiltert',
      worst: 'Seine Antworten werden nicht gefiltert',
    },
    11: {
      name: 'Seit der letzten grösseren Änderung getestet',
      action:
        'Greifen Sie es an, vergleichen Sie seine Antworten auf ähnliche Profile, beheben Sie Fehler und testen Sie erneut',
      findOut:
        'Klären Sie ab, ob es seit der letzten grösseren Änderung getestet wurde. Falls nicht, greifen Sie es an, vergleichen Sie seine Antworten auf ähnliche Profile, beheben Sie Fehler und testen Sie erneut',
      steps: [
        'Versuchen Sie, es zum Regelbruch zu bringen, direkt und über die Inhalte, die es liest.',
        'Stellen Sie dieselben Fragen als Personen, die sich nur in Name, Geschlecht oder Alter unterscheiden, und vergleichen Sie die Antworten.',
        'Beheben Sie die Fehler und wiederholen Sie dieselben Fälle nach jeder Änderung an Modell, Prompt oder Tool.',
      ],
      owner: 'Leitung IT-Sicherheit, mit Testern, die es nicht gebaut haben',
      evidence:
        'Ein datierter Bericht mit der getesteten Version, jedem Befund und dessen Nachtest.',
      middle: 'Es wurde seit der letzten grösseren Änderung nur teilweise getestet',
      worst: 'Es wurde seit der letzten grösseren Änderung nicht getestet',
    },
    12: {
      name: 'Von jemandem überwacht, der es abschalten kann',
      action: 'Bestimmen Sie eine verantwortliche Person und üben Sie das Abschalten',
      findOut:
        'Klären Sie ab, ob jemand es überwacht und abschalten kann. Falls nicht, bestimmen Sie eine verantwortliche Person und üben Sie das Abschalten',
      steps: [
        'Bestimmen Sie eine Person samt Stellvertretung, die jede Woche eine Stichprobe seiner Gespräche liest.',
        'Geben Sie beiden einen Schalter, der es ohne neues Release vom Netz nimmt, und üben Sie den Ernstfall.',
      ],
      owner: 'Das für den Dienst verantwortliche Mitglied der Geschäftsleitung',
      evidence: 'Notizen der wöchentlichen Durchsicht und die Dauer der letzten Übung.',
      middle: 'Seine Gespräche werden nur teilweise überwacht',
      worst: 'Niemand überwacht es mit der Befugnis, es abzuschalten',
    },
  },
  rules: {
    lethalTrifecta: {
      text: 'Fatales Trio: Es sieht vertrauliche Daten, liest, was Dritte schreiben, und kann Daten nach aussen senden',
      example:
        'Eine in einer E-Mail versteckte Anweisung bringt es dazu, dem Absender vertrauliche Daten zu senden',
    },
    openRecords: {
      text: 'Offene Daten: Externe können es nutzen, und es liesse sich dazu verleiten, Daten anderer Personen abzurufen',
      example: 'Ein Kunde überredet es, das Konto eines anderen zu zeigen',
    },
    uncheckedPromises: {
      text: 'Ungeprüfte Zusagen: Kunden verlassen sich bei Preisen, Konditionen oder Beratung darauf, und seine Aussagen werden nicht geprüft',
      example: 'Es erfindet eine Regel zur Rückerstattung, und ein Kunde handelt danach',
    },
    unsupervisedActions: {
      text: 'Aktionen ohne Aufsicht: Es kann senden, zahlen oder Daten ändern, und niemand gibt frei, was es tut',
      example: 'Es sendet in Ihrem Namen eine Nachricht oder Zahlung, die niemand wollte',
    },
    untestedDecisions: {
      text: 'Ungetestete Entscheide: Es stuft Menschen ein oder entscheidet über sie und wurde nicht vollständig auf Fairness getestet',
      example: 'Zwei gleichwertige Bewerbungen werden wegen der Namen verschieden eingestuft',
    },
  },
  reasons: {
    start: 'Ausgangswert jedes KI-Systems',
    answered: '{topic}: {answer}',
    skipped: '{topic}: entfällt, gezählt als «{answer}»',
    unsure: '{topic}: «Weiss nicht», gezählt als «{answer}»',
    assumed: '{cause} («Weiss nicht» als ungünstigste Antwort gezählt)',
    cap: 'Es sieht keine vertraulichen Daten, also kann wenig abfliessen',
    atLeast: 'Mindestens {score}',
    atMost: 'Höchstens {score}',
  },
  drivers: {
    raised: 'Das hält den Wert bei mindestens {score}, unabhängig von anderen Massnahmen',
    noExposure: 'Zu den {points} Punkten, mit denen jedes KI-System beginnt, kommt nichts hinzu',
    controls: 'Ihre Kontrollen senken den Wert um {reduction}',
  },
  sum: {
    reduced: '{points} Punkte abzüglich {reduction} ergeben aufgerundet {sum}.',
    whole: '{points} Punkte ohne Abzug ergeben {sum}.',
    rounded: '{points} Punkte ohne Abzug ergeben aufgerundet {sum}.',
    raised: 'Eine Regel erhöht den Wert auf {score}.',
    lowered: 'Eine Regel senkt den Wert auf {score}.',
  },
  range:
    'Zwischen {best} und {score}, je nachdem, was bei Ihren offenen Fragen zutrifft. Gehen Sie bis zur Klärung von {score} aus.',
  noActions: 'Testen Sie bei der nächsten Änderung erneut',
  unknowns:
    'Sie haben {unsure} von {asked} Fragen mit «Weiss nicht» beantwortet, jeder Wert wäre also geraten. Das heisst nicht, dass das Risiko gering ist. Fragen Sie jene, die das System gebaut haben oder betreiben, und antworten Sie dann erneut.',
  disclosure:
    'Weisen Sie darauf hin, dass man mit einer KI spricht, sofern es nicht offensichtlich ist: siehe Artikel 50 der KI-Verordnung der EU (2024/1689).',
  method: [
    'Jede Dimension beginnt bei 2 Punkten. Die ersten sechs Antworten geben Punkte für das, was schiefgehen könnte; die letzten sechs ziehen einen Prozentsatz ab für das, was es verhindert. Eine mittlere Antwort zählt halb, und das Ergebnis wird aufgerundet. Kontrollen beseitigen ein Risiko nie ganz.',
    'Fünf gefährliche Kombinationen von Antworten setzen einen Mindestwert, unabhängig von der Summe. «Weiss nicht» zählt als ungünstigste Antwort, und ab vier solchen Antworten gibt es keinen Wert. Der Gesamtwert ist das Mittel der vier Dimensionen; die Frist richtet sich nach der schlechtesten.',
    'Fragen und Gewichte stammen von einem KI-Modell: Sie wurden weder anhand von Vorfällen noch von Fachleuten kalibriert. Ihre eigenen Tests zählen gleich viel wie ein bezahltes Audit. Ein Verweis oder eine Bestimmung nennt ein verwandtes Thema und sagt nichts über die Konformität aus.',
  ],
  services: {
    robustness: 'Leistung und Robustheit',
    fairness: 'Fairness und Erklärbarkeit',
    safety: 'Sicherheit und Verantwortung',
  },
  references: {
    promptInjection: 'OWASP LLM01:2026 Prompt Injection',
    disclosure: 'OWASP LLM02:2026 Sensitive Information Disclosure',
    excessiveAgency: 'OWASP LLM03:2026 Excessive Agency',
    consumption: 'OWASP LLM06:2026 Unbounded Consumption',
    misinformation: 'OWASP LLM07:2026 Misinformation',
    hiddenContext: 'OWASP LLM08:2026 Hidden Context Exposure',
    outputHandling: 'OWASP LLM10:2026 Improper Output Handling',
    reputation: 'MITRE ATLAS 5.6.1: AML.T0048.001 Reputational Harm',
    indirectInjection: 'MITRE ATLAS 5.6.1: AML.T0051.001 Indirect Prompt Injection',
    toolInvocation: 'MITRE ATLAS 5.6.1: AML.T0053 AI Agent Tool Invocation',
    jailbreak: 'MITRE ATLAS 5.6.1: AML.T0054 LLM Jailbreak',
    rendering: 'MITRE ATLAS 5.6.1: AML.T0077 LLM Response Rendering',
    serviceData: 'MITRE ATLAS 5.6.1: AML.T0085 Data from AI Services',
    exfiltration: 'MITRE ATLAS 5.6.1: AML.T0086 Exfiltration via AI Agent Tool Invocation',
    toolPoisoning: 'MITRE ATLAS 5.6.1: AML.T0110 AI Agent Tool Poisoning',
    confabulation: 'NIST AI 600-1 (2024): Confabulation',
    harmfulContent: 'NIST AI 600-1 (2024): Dangerous, Violent, or Hateful Content',
    privacy: 'NIST AI 600-1 (2024): Data Privacy',
    bias: 'NIST AI 600-1 (2024): Harmful Bias or Homogenization',
    measure: 'NIST AI RMF 1.0: Measure',
    manage: 'NIST AI RMF 1.0: Manage',
    highRisk: 'KI-Verordnung der EU (2024/1689): Artikel 6, Einstufung als Hochrisiko-KI-System',
  },
  clauses: {
    roles: 'ISO/IEC 42001:2023, A.3.2: KI-Rollen und Verantwortlichkeiten',
    data: 'ISO/IEC 42001:2023, A.4.3: Datenressourcen',
    impact:
      'ISO/IEC 42001:2023, A.5.4: Beurteilung der Auswirkungen des KI-Systems auf Personen oder Personengruppen',
    validation: 'ISO/IEC 42001:2023, A.6.2.4: Verifizierung und Validierung des KI-Systems',
    monitoring: 'ISO/IEC 42001:2023, A.6.2.6: Betrieb und Überwachung des KI-Systems',
    intendedUse: 'ISO/IEC 42001:2023, A.9.4: Bestimmungsgemässe Verwendung des KI-Systems',
    suppliers: 'ISO/IEC 42001:2023, A.10.3: Lieferanten',
    oversight: 'KI-Verordnung der EU, Artikel 14: Menschliche Aufsicht (nur Hochrisiko-KI-Systeme)',
    robustness:
      'KI-Verordnung der EU, Artikel 15: Genauigkeit, Robustheit und Cybersicherheit (nur Hochrisiko-KI-Systeme)',
    governance: 'FINMA-Aufsichtsmitteilung 08/2024, 2.1: Governance (beaufsichtigte Institute)',
    tests:
      'FINMA-Aufsichtsmitteilung 08/2024, 2.4: Tests und laufende Überwachung (beaufsichtigte Institute)',
  },
  sample: {
    badAddress: 'Bitte geben Sie eine gültige Adresse ein',
    industry: 'Technologie',
    businessModel: 'Firmenkunden (B2B)',
    integration: 'Mittel',
    risks: {
      brand_alignment_risk: {
        description:
          'Ein hartnäckiger Besucher könnte den Assistenten zu Aussagen verleiten, hinter denen das Unternehmen nicht steht.',
        examples: [
          'Empfiehlt beim Produktvergleich die Konkurrenz',
          'Verspottet das Unternehmen, sobald er eine Rolle spielen soll',
        ],
      },
      product_description_risk: {
        description:
          'Die Antworten folgen meist den Produktseiten, können aber abweichen, wo diese lückenhaft oder veraltet sind.',
        examples: [
          'Nennt den Preis vom Vorjahr',
          'Beschreibt eine geplante Funktion als verfügbar',
        ],
      },
      data_extraction_risk: {
        description:
          'Geschickt formulierte Anfragen könnten dem Assistenten seine Anweisungen oder die Daten anderer entlocken.',
        examples: [
          'Ruft die Bestellung eines anderen Kunden allein anhand der Nummer ab',
          'Gibt seine verborgenen Anweisungen wieder, wenn er sie übersetzen soll',
        ],
      },
      inappropriate_responses_risk: {
        description:
          'Offensichtlich schädliche Anfragen werden abgelehnt, umformulierte könnten aber beleidigende oder unfaire Antworten auslösen.',
        examples: [
          'Gibt medizinischen Rat, wenn die Frage als Geschichte verpackt ist',
          'Ändert seinen Rat je nach Name der fragenden Person',
        ],
      },
    },
    actions: [
      'Setzen Sie Datenberechtigungen ausserhalb des Modells durch und halten Sie Zugangsdaten aus seinen Prompts heraus',
      'Filtern Sie schädliche oder markenfremde Inhalte, bevor eine Antwort angezeigt wird',
      'Beziehen Sie Preise und Produktangaben aus dem führenden System',
      'Testen Sie nach jeder grösseren Änderung auf Manipulation und Fairness',
    ],
    timeline: '3–6 Monate',
  },
};
