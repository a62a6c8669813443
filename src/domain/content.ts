// What the pages know of content: its types, which the schemas give, and nothing that it says.
import type { Portrayed } from './content/schemas.ts';
import type { Picture } from './picture.ts';

export type * from './content/schemas.ts';

/** Someone as a page gets them, once the build has made their photo. */
export type WithPortrait<Someone extends Portrayed = Portrayed> = Omit<
  Someone,
  'image' | 'fallback'
> & {
  initials: string;
  picture?: Picture;
};

/** `lang` is set on the pages of a later language, where the first may stand in. */
export type InLanguage<Entry> = Entry & { lang?: string };

export const paragraphsOf = (text: string): string[] => text.trim().split(/\s*\n\s*\n\s*/);
