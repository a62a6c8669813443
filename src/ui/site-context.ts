import { createContext, useContext } from 'react';
import type { SiteData } from '#domain/site.ts';
import type { Messages } from '#messages/wording.ts';

export interface SiteContextValue {
  site: SiteData;
  messages: Messages;
  /** The path that the document was rendered for. The 404 page and the empty shell have `/*`. */
  renderedPath?: string;
}

export const SiteContext = createContext({} as SiteContextValue);

export const useSite = (): SiteData => useContext(SiteContext).site;

export const useMessages = (): Messages => useContext(SiteContext).messages;
