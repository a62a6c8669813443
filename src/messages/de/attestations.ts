import type { Translation } from '../wording.ts';

export const verify: Translation<'verify'> = {
  title: 'Testat prüfen',
  lead: 'Sehen Sie, ob ein Testat von uns stammt, was es abdeckt und ob es noch gilt. Die Prüfung läuft auf Ihrem Gerät.',
  needsScript: 'Diese Prüfung läuft auf Ihrem Gerät und braucht deshalb JavaScript.',
  loading: 'Prüfung wird geladen…',
  checking: 'Signatur wird geprüft…',
  form: {
    title: 'Scannen oder einfügen',
    again: 'Weiteres Testat prüfen',
    hint: 'Scannen Sie den Code des Testats mit der Kamera-App Ihres Telefons oder fügen Sie hier den Link ein.',
    label: 'Link oder Datensatz',
    missing: 'Fügen Sie den Link oder Datensatz des Testats ein.',
    onlyId:
      'Die Referenz allein lässt sich nicht prüfen. Scannen Sie den Code des Testats oder öffnen Sie den Link in seinem PDF.',
    submit: 'Prüfen',
  },
  verdicts: {
    valid: {
      title: 'Gültig',
      text: '{firm} hat dieses Testat signiert, und es ist derzeit gültig.',
    },
    expired: {
      title: 'Abgelaufen',
      text: '{firm} hat dieses Testat signiert, doch es ist am {date} abgelaufen.',
    },
    early: {
      title: 'Noch nicht gültig',
      text: '{firm} hat dieses Testat signiert, doch es gilt erst ab dem {date}.',
    },
    withdrawn: {
      title: 'Widerrufen',
      text: '{firm} hat dieses Testat am {date} widerrufen. Verlassen Sie sich nicht darauf.',
    },
    keyWithdrawn: {
      title: 'Widerrufen',
      text: '{firm} hat den Schlüssel, mit dem dieser Datensatz signiert wurde, am {date} widerrufen. Verlassen Sie sich nicht darauf und verlangen Sie vom Inhaber einen neuen Datensatz.',
    },
    foreign: {
      title: 'Nicht von uns ausgestellt',
      text: '{firm} hat diesen Datensatz nicht signiert, oder er wurde nachträglich verändert. Verlassen Sie sich nicht darauf.',
    },
    unchecked: {
      title: 'Zurzeit nicht prüfbar',
      text: 'Die für die Prüfung nötigen Daten konnten nicht geladen werden. Über das Testat sagt das nichts aus: Versuchen Sie es erneut, sobald Sie Empfang haben.',
    },
    newer: {
      title: 'Zurzeit nicht prüfbar',
      text: 'Dieser Datensatz ist neuer als diese Seite. Laden Sie die Seite neu, während Sie online sind.',
    },
    sample: {
      title: 'Muster',
      text: 'So sieht ein Testat aus. Der Kunde ist fiktiv, und es wurde nichts getestet.',
    },
    damaged: {
      title: 'Beschädigt',
      text: 'Dieser Datensatz ist unvollständig: Vielleicht wurde der Link abgeschnitten. Scannen Sie den Code erneut oder fügen Sie den ganzen Link ein.',
    },
  },
  facts: {
    client: 'Kunde',
    system: 'System und Version',
    scope: 'Prüfumfang',
    issued: 'Ausgestellt am',
    expires: 'Gültig bis',
    wasToExpire: 'Ursprünglich bis',
    id: 'Referenz',
  },
  fresh: 'Am {date} um {time} mit unserer aktuellen Widerrufsliste abgeglichen.',
  stale:
    'Unsere aktuelle Widerrufsliste konnte nicht geladen werden. Die Liste auf diesem Gerät stammt vom {date} um {time} ({age}), ein späterer Widerruf wäre also nicht sichtbar.',
  report: {
    title: 'Haben Sie den Bericht?',
    hint: 'Ziehen Sie ihn auf diese Seite oder wählen Sie ihn aus, um zu erfahren, ob es genau die testierte Datei ist. Er verlässt Ihr Gerät nie.',
    choose: 'Bericht auswählen',
    comparing: 'Wird verglichen…',
    same: '{name} ist genau die testierte Datei.',
    different:
      '{name} ist nicht die testierte Datei. Schon erneutes Speichern oder Drucken verändert ein PDF. Verlangen Sie deshalb das Original.',
    tooLarge: '{name} ist grösser als {limit} MB und somit kein testierter Bericht.',
    unread: '{name} konnte nicht gelesen werden. Bitte wählen Sie die Datei erneut aus.',
    none: 'Dieses Testat nennt keine Berichtsdatei.',
  },
  limits: {
    title: 'Was ein Testat nicht bedeutet',
    items: [
      'Es beweist nicht, dass kein Angriff möglich ist. Es hält fest, was wir im genannten Prüfumfang getestet haben.',
      'Es gilt für eine Version. Ändert sich ein Modell, Prompt oder Tool, braucht es einen neuen Test.',
      'Es ist keine behördliche Bewilligung, keine Rechtsberatung und keine Garantie.',
    ],
  },
  register: 'Zum Register der Testate',
};

export const attestations: Translation<'attestations'> = {
  title: 'Register der Testate',
  lead: 'Diese Kunden haben dem Eintrag zugestimmt. Auch ein Testat, das hier fehlt, kann von uns stammen: Prüfen Sie es über seinen Link oder Code.',
  empty: 'Noch ist kein Kunde eingetragen.',
  period: '{issued} bis {expires}',
  withdrawn: 'Widerrufen am {date}',
  expired: 'Abgelaufen am {date}',
  check: 'Prüfen',
  checkOf: 'Prüfen: {client}, {system}',
};

export const certificate: Translation<'certificate'> = {
  title: 'Testat',
  documentTitle: 'Testat für {client}: {system}',
  statement:
    '{firm} bestätigt, dieses System in dieser Version und in diesem Umfang getestet zu haben.',
  report: 'Bericht (SHA-256)',
  check: 'Prüfen Sie, ob es noch gilt',
  howToCheck:
    'Scannen Sie den Code mit einem Telefon. Er enthält den signierten Datensatz und öffnet eine Seite, die zeigt, ob dieses Testat von uns stammt und ob es widerrufen wurde.',
  compare: 'Die Seite muss unter {address} liegen und dieselben Angaben zeigen wie dieses Blatt.',
  openLink: 'Prüfung öffnen',
  code: 'QR-Code, der die Prüfung dieses Testats öffnet',
  notice:
    'Dieses Blatt allein beweist nichts: Massgebend ist der signierte Datensatz in seinem Code.',
  badge: { title: 'KI-Testat', action: 'Jetzt prüfen', alt: 'Testat von {firm} prüfen' },
};
