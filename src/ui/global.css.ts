import { globalStyle } from '@vanilla-extract/css';
import { font } from './fonts.css.ts';
import { colour } from './theme.css.ts';
import { at, fontSize, label, size, space } from './tokens.ts';

globalStyle('*, ::before, ::after', {
  boxSizing: 'border-box',
  ...at({ still: { animation: 'none !important', transition: 'none !important' } }),
});

globalStyle('*', { margin: 0, minWidth: 0 });

globalStyle('html', {
  background: colour.page,
  color: colour.text,
  fontFamily: font.text,
  lineHeight: 1.6,
  overflowWrap: 'break-word',
  WebkitTextSizeAdjust: '100%',
  // A word may be wider than the screen, and must then not widen its row.
  ...at({ cramped: { overflowWrap: 'anywhere', hyphens: 'auto' } }),
});

// Tied to the dialog's own state, so that no way of closing it can leave the page locked. With a
// mouse the backdrop holds the page instead, since taking its scrollbar away would make it jump.
globalStyle('html:has(dialog[open])', at({ touch: { overflow: 'hidden' } }));

globalStyle('h1, h2, h3', {
  fontFamily: font.display,
  fontWeight: 400,
  lineHeight: 1.08,
  letterSpacing: '-0.018em',
  textWrap: 'balance',
});
globalStyle('h1', { fontSize: fontSize.title });
globalStyle('h2', { fontSize: fontSize.heading });
globalStyle('h3', { fontSize: fontSize.subheading, lineHeight: 1.2, letterSpacing: '-0.01em' });

globalStyle('h4', { ...label, marginTop: space.s, color: colour.accentText });
globalStyle('p', { textWrap: 'pretty' });

globalStyle('ul, ol', { padding: 0, listStyle: 'none' });

globalStyle('a', {
  color: 'inherit',
  textDecorationColor: colour.accent,
  textUnderlineOffset: '0.22em',
});
globalStyle('a:hover', { color: colour.accentText });

globalStyle('button, input, textarea', { font: 'inherit', color: 'inherit' });
globalStyle('button, fieldset, legend', { padding: 0, border: 0, background: 'none' });
globalStyle('button, summary', { cursor: 'pointer' });

globalStyle('img', { display: 'block', maxWidth: '100%', height: 'auto' });

globalStyle(':focus-visible', {
  outline: `2px solid ${colour.accentText}`,
  outlineOffset: 2,
  borderRadius: size.radius,
});
// Sections and their text take focus after a navigation, but are not controls.
globalStyle(':is(main, section, h1, h2, h3, p)[tabindex="-1"]', { outline: 0 });

// Prints closed `<details>` in full. after-load.ts does the same for browsers that lack this.
globalStyle('::details-content', at({ print: { contentVisibility: 'visible' } }));

globalStyle('[hidden]', { display: 'none !important' });

// A form that was submitted before the app had loaded.
globalStyle('[data-held]::after', {
  content: 'attr(data-held)',
  color: colour.accentText,
  fontSize: fontSize.small,
});
