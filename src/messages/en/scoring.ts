/** What the engine says of a result. */
export const scoring = {} as const;
