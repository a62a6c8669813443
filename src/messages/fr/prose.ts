import type { Translation } from '../wording.ts';

export const prose: Translation<'prose'> = {
  callouts: {
    note: 'Remarque',
    info: 'Info',
    tip: 'Conseil',
    important: 'Important',
    warning: 'Avertissement',
    caution: 'Attention',
    danger: 'Danger',
  },
  code: 'Code',
  transcript: 'Transcription',
  copy: 'Copier',
  copied: 'Copié',
  table: 'Tableau',
  done: 'Fait',
  notDone: 'À faire',
  footnotes: 'Notes',
  backToText: 'Retour à l’appel de note {number}',
  keyTakeaways: 'à retenir',
  moved: 'Cette page se trouve désormais à l’adresse {address}.',
};
