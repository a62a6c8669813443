/** The dialog that hands out the sample report. */
export const sampleReport = {} as const;
