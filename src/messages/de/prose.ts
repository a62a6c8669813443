import type { Translation } from '../wording.ts';

export const prose: Translation<'prose'> = {
  callouts: {
    note: 'Hinweis',
    info: 'Info',
    tip: 'Tipp',
    important: 'Wichtig',
    warning: 'Warnung',
    caution: 'Vorsicht',
    danger: 'Gefahr',
  },
  code: 'Code',
  transcript: 'Protokoll',
  copy: 'Kopieren',
  copied: 'Kopiert',
  table: 'Tabelle',
  done: 'Erledigt',
  notDone: 'Nicht erledigt',
  footnotes: 'Fussnoten',
  backToText: 'Zurück zu Verweis {number}',
  keyTakeaways: 'das wichtigste',
  moved: 'Diese Seite finden Sie neu unter {address}.',
};
