/** The dashboard’s first screen and its progress. */
export const dashboard = {} as const;
