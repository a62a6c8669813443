// How a component knows its site. A browser has only its document's, while the publisher may render
// several at once, so only there is it a context.
import { createContext, useContext } from 'react';
import type { SiteData } from '#domain/site.ts';
import type { Messages } from '#messages/wording.ts';
import { documentData } from './document-data.ts';

export interface SiteContextValue {
  site: SiteData;
  messages: Messages;
  /** The page that the document was rendered for. The empty shell has none. */
  page?: { path: string };
}

export const SiteContext = createContext({} as SiteContextValue);

export const useSiteContext = import.meta.env.SSR
  ? (): SiteContextValue => useContext(SiteContext)
  : (): SiteContextValue => documentData as SiteContextValue;

export const useSite = (): SiteData => useSiteContext().site;

export const useMessages = (): Messages => useSiteContext().messages;
