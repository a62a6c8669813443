import { style } from '@vanilla-extract/css';
import { gutters } from '#ui/layout.css.ts';
import { space } from '#ui/tokens.ts';

export const list = style([gutters, { paddingBottom: space.section }]);
