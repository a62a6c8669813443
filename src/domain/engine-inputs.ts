import type { Firm, Palette } from './content.ts';

/** What the engine knows of the site. */
export interface EngineInputs {
  firm: Firm;
  palette: Palette;
  /** The titles of the posts that it may recommend, by slug. */
  articles: Partial<Record<string, string>>;
}
