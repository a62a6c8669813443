export const media = {
  phone: '(max-width: 45.99em)',
  /** A phone with very large type. */
  cramped: '(max-width: 17em)',
  tablet: '(min-width: 46em)',
  desktop: '(min-width: 64em)',
  /** A phone on its side, or a desktop at 400% zoom. */
  short: '(max-height: 26em)',
  touch: '(pointer: coarse)',
  dark: 'screen and (prefers-color-scheme: dark)',
  still: '(prefers-reduced-motion: reduce)',
  stillPhone: '(prefers-reduced-motion: reduce) and (max-width: 45.99em)',
  forcedColours: '(forced-colors: active)',
  print: 'print',
};
