/** The results of both checks. */
export const results = {} as const;
