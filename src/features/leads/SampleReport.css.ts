import { globalStyle, style } from '@vanilla-extract/css';

/** The form keeps its room, or the dialog would shrink and a second press would land outside it. */
export const working = style({ display: 'grid', placeItems: 'center stretch' });

globalStyle(`${working} > *`, { gridArea: '1 / 1', minWidth: 0 });
globalStyle(`${working} > div`, { visibility: 'hidden' });
