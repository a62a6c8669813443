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
