// What the pages know of content: its types, which the schemas give, and nothing that it says.
import type { Portrayed } from './content/schemas.ts';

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

/** An image as the page needs it. Addresses include the site's sub-path. */
export interface Picture {
  src: string;
  srcset?: string;
}

export interface SizedPicture extends Picture {
  width: number;
  height: number;
}

/** How wide an article shows its cover. */
export const coverSizes = '(min-width: 64em) 35rem, 100vw';
