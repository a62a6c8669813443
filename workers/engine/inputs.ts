import { firm } from '#content/firm.ts';
import { palette } from '#content/palette.ts';

/** What the engine knows of the site. */
export const inputs = { firm, palette };
