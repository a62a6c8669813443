/** A post's or a page's text, rendered and sanitised by the build. */
export interface Prose {
  /** HTML, split before each main heading. */
  chapters: string[];
  /** The styles of code, tables and the like, if the text has any. */
  css?: string;
}

export interface Heading {
  id: string;
  text: string;
}
