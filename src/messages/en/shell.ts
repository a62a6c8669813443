/** The banner, header, footer and common controls, on every page. */
export const shell = {} as const;
