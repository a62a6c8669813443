/** The self-assessment’s questions and their controls. */
export const questions = {} as const;
