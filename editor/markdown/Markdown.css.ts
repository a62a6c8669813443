import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, size, space, stack } from '#ui/tokens.ts';
import { barHeight } from '../App.css.ts';

const base = style({
  border: `1px solid ${colour.border}`,
  borderRadius: size.radius,
  background: colour.card,
  selectors: {
    '&:has(.cm-focused)': { outline: `2px solid ${colour.accentText}`, outlineOffset: -1 },
  },
});

export const frame = styleVariants({ article: [base, {}], short: [base, {}] });

export const toolbar = style({
  display: 'flex',
  flexWrap: 'wrap',
  borderBottom: hairline,
  borderRadius: `${size.radius} ${size.radius} 0 0`,
  background: colour.card,
  color: colour.muted,
  selectors: { [`${frame.article} &`]: { position: 'sticky', top: barHeight, zIndex: 1 } },
  ...at({ short: { position: 'static' } }),
});

// CodeMirror's own rules come later in the document, so these are more specific.
globalStyle(`${base} .cm-editor.cm-focused`, { outline: 0 });
globalStyle(`${base} .cm-editor .cm-scroller`, { fontFamily: 'inherit', lineHeight: 1.6 });
globalStyle(`${base} .cm-editor .cm-content`, {
  padding: `${space.s} 0.75rem`,
  caretColor: colour.text,
});
globalStyle(`${frame.article} .cm-editor .cm-content`, { minHeight: '18rem' });
globalStyle(`${base} .cm-editor .cm-line`, { padding: 0 });

export const token = styleVariants({
  heading: { fontFamily: font.display, fontSize: '1.4em', lineHeight: 1.3 },
  strong: { fontWeight: 600 },
  emphasis: { fontStyle: 'italic' },
  link: { color: colour.accentText },
  code: { fontFamily: font.code, fontSize: '0.9em' },
  mark: { color: colour.muted },
});

export const grid = style({ ...stack(space.xs), overflowX: 'auto' });
globalStyle(`${grid} > div`, { display: 'flex', gap: space.xs });
globalStyle(`${grid} > :first-child`, { fontWeight: 600 });
globalStyle(`${grid} input`, { minWidth: '7rem' });
