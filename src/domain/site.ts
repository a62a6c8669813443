import { firm } from '#content/firm.ts';

/** What every page knows of the site. It comes with the document. */
export const site = { firm };
