import { createGlobalThemeContract, createVar, style } from '@vanilla-extract/css';
import type { Scheme } from './palette.ts';

const purposes = {
  page: '',
  tint: '',
  card: '',
  text: '',
  muted: '',
  rule: '',
  border: '',
  accent: '',
  accentText: '',
  action: '',
  onAction: '',
  danger: '',
} satisfies Partial<Scheme>;
const risk = { Low: '', Medium: '', High: '', Critical: '' } satisfies Partial<Scheme>;

/** palette.ts gives these their values. */
export const colour = createGlobalThemeContract(
  { ...purposes, risk },
  (_, path) => `${path.at(-1)}`,
);

/** How much of the top of the screen the banner and header take. */
export const mastheadHeight = createVar();

export const hairline = `1px solid ${colour.rule}`;
export const shadow = '0 1.5rem 3rem -1.5rem #00000073';

/** Turns an element and all within it to ink, in both themes. */
export const onInk = style(['ink', { background: colour.page, color: colour.text }]);
