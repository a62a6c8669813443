// The site's media queries. Separate constants, so that a script holds only those that it uses.
export const phone = '(max-width: 45.99em)';
/** A phone with very large type. */
export const cramped = '(max-width: 17em)';
export const tablet = '(min-width: 46em)';
export const desktop = '(min-width: 64em)';
/** A phone on its side, or a desktop at 400% zoom. */
export const short = '(max-height: 26em)';
export const touch = '(pointer: coarse)';
export const dark = 'screen and (prefers-color-scheme: dark)';
export const still = '(prefers-reduced-motion: reduce)';
export const stillPhone = '(prefers-reduced-motion: reduce) and (max-width: 45.99em)';
export const forcedColours = '(forced-colors: active)';
export const print = 'print';
