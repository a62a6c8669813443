/** What the build adds to a post's or a page's own text. No browser is sent this part. */
export const prose = {
  callouts: {
    note: 'Note',
    info: 'Info',
    tip: 'Tip',
    important: 'Important',
    warning: 'Warning',
    caution: 'Caution',
    danger: 'Danger',
  },
  code: 'Code',
  transcript: 'Transcript',
  copy: 'Copy',
  copied: 'Copied',
  table: 'Table',
  done: 'Done',
  notDone: 'Not done',
  footnotes: 'Footnotes',
  backToText: 'Back to reference {number}',
  /** In small letters. A list under a heading that has these words is shown in a box. */
  keyTakeaways: 'key takeaway',
  moved: 'This page has moved to {address}.',
} as const;
