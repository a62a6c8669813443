import type { Translation } from '../wording.ts';

export const sampleReport: Translation<'sampleReport'> = {
  open: 'Musterbericht herunterladen',
  title: 'Ihr Musterbericht als PDF',
  file: 'Bericht zur KI-Sicherheit · PDF · ein Muster für einen fiktiven Kunden',
  submit: 'Bericht herunterladen',
  submitted: 'Vielen Dank! Ihr Bericht wird zum Download vorbereitet...',
  downloadingTitle: 'Download wird vorbereitet',
  downloading: 'Ihr Bericht öffnet sich in einem neuen Tab.',
  openReport: 'Bericht öffnen',
  errorTitle: 'Download nicht verfügbar',
  error: 'Der Bericht ist vorübergehend nicht verfügbar. Unser Team meldet sich bei Ihnen.',
  noDetails: 'Ihre Angaben liegen uns noch nicht vor. Bitte schreiben Sie an {email}.',
  retry: 'Erneut versuchen',
};
