/** The PDFs. */
export const report = {} as const;
