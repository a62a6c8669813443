import type { Translation } from '../wording.ts';

export const language: Translation<'language'> = {
  name: 'Deutsch',
  locale: 'de-CH',
};
