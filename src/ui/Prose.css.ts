// What every text needs. The styles of rarer blocks are in rich-prose.css, and travel with a text.
import { globalStyle, style } from '@vanilla-extract/css';
import { font } from './fonts.css.ts';
import { colour } from './theme.css.ts';
import { at, fontSize, indented, space, stack } from './tokens.ts';

export const prose = style(['prose', { fontSize: fontSize.prose }]);

globalStyle('.prose * + h3', { marginTop: space.m });
globalStyle('.prose strong', { fontWeight: 600 });
globalStyle('.prose code', {
  padding: `0 ${space.xs}`,
  background: colour.tint,
  fontFamily: font.code,
  fontSize: '0.875em',
});

globalStyle('.prose :is(ul, ol)', { ...stack(space.s), ...indented });
globalStyle('.prose li > p:first-child', at({ cramped: { display: 'inline' } }));
globalStyle('.prose li > :is(ul, ol)', at({ cramped: { paddingLeft: space.s } }));
globalStyle('.prose ::marker', { color: colour.accentText });
globalStyle('.prose li > :is(ul, ol, p + p)', { marginTop: space.s });

globalStyle('.prose .takeaways', {
  ...stack(space.m),
  padding: space.inset,
  borderLeft: `2px solid ${colour.accent}`,
  background: colour.tint,
  fontSize: fontSize.body,
  breakInside: 'avoid',
});
globalStyle('.prose .takeaways > :first-child', { fontSize: fontSize.subheading, lineHeight: 1.2 });
