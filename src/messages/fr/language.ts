import type { Translation } from '../wording.ts';

export const language: Translation<'language'> = {
  name: 'Français',
  locale: 'fr-CH',
};
