import type { Translation } from '../wording.ts';

export const outbox: Translation<'outbox'> = {
  waiting: 'Ihre Angaben sind auf diesem Gerät gespeichert und warten auf den Versand.',
  sent: 'Ihre Angaben wurden jetzt gesendet.',
  unconfirmed:
    'Wir konnten nicht bestätigen, dass Ihre Angaben angekommen sind. Um sicherzugehen, {link|senden Sie sie per E-Mail}.',
  pending: {
    queued:
      'Ihre Anfrage ({email}) ist auf diesem Gerät gespeichert und wartet noch auf den Versand.',
    failed: 'Ihre Anfrage ({email}) hat uns nicht erreicht.',
    unconfirmed:
      'Wir konnten nicht bestätigen, dass Ihre Anfrage ({email}) bei uns angekommen ist.',
  },
  sendAgain: 'Erneut senden',
  sendByEmail: 'Per E-Mail senden',
  discard: 'Verwerfen',
  emailSubject: { contact: 'Anfrage', report: 'Bericht zur KI-Sicherheit' },
  pasteHere: '(Bitte fügen Sie Ihre Nachricht hier ein. Sie war zu lang für den Link.)',
  copy: {
    reason: 'Um eine so lange Nachricht per E-Mail zu senden, kopieren Sie sie zuerst.',
    action: 'Ganze Nachricht kopieren',
    done: 'Kopiert',
    byHand: 'Kopieren Sie diesen Text in Ihre E-Mail',
  },
  refusals: {
    other: 'Bitte prüfen Sie Ihre Eingabe: Sie wurde nicht angenommen',
    invalidEmail: 'Bitte prüfen Sie Ihre E-Mail-Adresse: Sie wurde nicht angenommen',
    blockedEmail: 'Bitte verwenden Sie eine andere E-Mail-Adresse, etwa Ihre geschäftliche',
    missing: 'Bitte füllen Sie dieses Feld aus',
    tooLong: 'Bitte kürzen Sie diese Eingabe',
  },
  hubspot: {
    loading: 'Formular wird geladen...',
    notSent: 'Ihre Angaben wurden nicht gesendet.',
    note: 'HubSpot betreibt dieses Formular für uns. {privacy}. Sie können auch an {email} schreiben.',
    unconfirmed:
      'HubSpot hat den Empfang Ihrer Angaben nicht bestätigt. Bitte nutzen Sie unser eigenes Formular oder schreiben Sie uns.',
    offline:
      'Sie sind offline, daher lässt sich dieses Formular jetzt nicht senden. Unser eigenes Formular kann warten, bis Sie Empfang haben.',
    replaced: {
      unavailable:
        'Unser übliches Formular konnte nicht geladen werden. Bitte nutzen Sie dieses, es geht an dasselbe Team.',
      offline:
        'Sie sind offline. Dieses Formular speichert Ihre Angaben und sendet sie, sobald Sie wieder online sind.',
    },
    useOurs: 'Probleme? Unser Formular nutzen',
  },
};
