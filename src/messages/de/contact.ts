import type { Translation } from '../wording.ts';

export const contact: Translation<'contact'> = {
  title: 'Kontakt',
  intro: 'Hinterlassen Sie Ihre Angaben, und unser Team meldet sich bei Ihnen.',
  send: 'Senden',
  sending: 'Wird gesendet...',
  sent: 'Vielen Dank. Ihre Nachricht wurde gesendet.',
  queued:
    'Der Versand steht noch aus. Ihre Angaben sind auf diesem Gerät gespeichert und werden gesendet, sobald wir erreichbar sind. Wenn es eilt, {link|senden Sie sie per E-Mail}.',
  failed:
    'Ihre Angaben wurden nicht gesendet, sind aber noch da: Versuchen Sie es erneut oder {link|senden Sie sie per E-Mail}.',
  edited: {
    queued:
      'Ihre frühere Fassung wartet ohne diese Änderungen auf den Versand. Senden Sie das Formular erneut, um sie zu ersetzen.',
    sent: 'Ihre frühere Fassung hat uns erreicht. Ihre Änderungen wurden noch nicht gesendet.',
  },
  needsScript: 'Dieses Formular braucht JavaScript. Bitte schreiben Sie an {email}.',
  privacy: 'Datenschutzerklärung',
  use: {
    none: 'Wir verwenden diese Angaben nur, um Ihnen zu antworten.',
    sample: 'Wir erhalten diese Angaben mit der eingegebenen Adresse und dem Beispielergebnis.',
    self: 'Wir erhalten diese Angaben mit Ihren Antworten und dem Ergebnis.',
  },
  fields: {
    firstName: { label: 'Vorname', placeholder: 'Ihr Vorname' },
    lastName: { label: 'Nachname', placeholder: 'Ihr Nachname' },
    companyName: { label: 'Firma', placeholder: 'Name Ihrer Firma' },
    email: { label: 'E-Mail', placeholder: 'Ihre E-Mail-Adresse' },
    message: { label: 'Nachricht (optional)' },
  },
};

export const fieldProblems: Translation<'fieldProblems'> = {
  missing: {
    firstName: 'Bitte geben Sie Ihren Vornamen ein',
    lastName: 'Bitte geben Sie Ihren Nachnamen ein',
    companyName: 'Bitte geben Sie den Namen Ihrer Firma ein',
    email: 'Bitte geben Sie Ihre E-Mail-Adresse ein',
  },
  tooLong: {
    firstName: 'Bitte kürzen Sie Ihren Vornamen auf {limit} Zeichen (derzeit {length})',
    lastName: 'Bitte kürzen Sie Ihren Nachnamen auf {limit} Zeichen (derzeit {length})',
    companyName: 'Bitte kürzen Sie den Firmennamen auf {limit} Zeichen (derzeit {length})',
    email: 'Bitte kürzen Sie Ihre E-Mail-Adresse auf {limit} Zeichen (derzeit {length})',
    message: 'Bitte kürzen Sie Ihre Nachricht auf {limit} Zeichen (derzeit {length})',
  },
  invalidEmail: 'Bitte geben Sie eine gültige E-Mail-Adresse ein (z. B. name@example.com)',
};
