/** What becomes of a lead once it is submitted. */
export const outbox = {} as const;
