export const language = {
  /** In the language itself. */
  name: 'English',
  /** For `Intl`. */
  locale: 'en-US',
} as const;
