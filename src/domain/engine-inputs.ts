import type { Messages } from '#messages/wording.ts';
import type { Firm, Palette } from './content.ts';
import type { RiskKey } from './risk.ts';

/** What a call to the engine says of the document that it comes from. */
export interface EngineContext {
  t: Messages;
  /** The address of the `EngineInputs`. */
  inputsUrl: string;
}

/** What the engine knows of the site. */
export interface EngineInputs {
  firm: Firm;
  palette: Palette;
  /** The firm's own, in place of the plumb line. `png` is a data URL, opaque on the ink colour. */
  logo?: { png: string; width: number; height: number };
  /** The post that each dimension recommends. */
  articles: Partial<Record<RiskKey, { slug: string; title: string }>>;
}
