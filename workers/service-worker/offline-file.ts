/** One entry of the list that the build hands to the service worker. */
export interface OfflineFile {
  /** From the site's root, without a leading slash. */
  url: string;
  /** The first eight hex digits of the file's SHA-256. */
  revision: string;
  /** `core` is always installed, `extra` unless the visitor saves data, `archive` only on use. */
  tier: 'core' | 'extra' | 'archive';
  /** The prefix of its language, which is empty for the first. Absent if all languages share it. */
  prefix?: string;
}
