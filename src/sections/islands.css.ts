import { style } from '@vanilla-extract/css';

export const slot = style({ display: 'contents' });
