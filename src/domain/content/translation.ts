/** One field of a YAML file, or a whole post or page, in one language. */
export interface Translation {
  language: string;
  /** The original, such as people.yaml. */
  name: string;
  /** The translation, such as fr/people.yaml, which may not exist. */
  file: string;
  /** Empty for a post or a Markdown page, as is the path. */
  field: string;
  path: PropertyKey[];
  state: 'current' | 'missing' | 'stale';
  isName?: boolean;
  /** How the original of a stale one has changed. */
  change?: { before: string; after: string };
}

/** A whole file, or one field of it. */
export type Confirmed = Pick<Translation, 'file'> & Partial<Pick<Translation, 'field'>>;
