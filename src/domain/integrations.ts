import type { LeadKind } from './lead.ts';

export interface HubSpot {
  portalId: string;
  contactFormId: string;
  reportFormId: string;
  region: string;
  /** The ids of the forms made in HubSpot's new editor, which are embedded in another way. */
  newEditorForms?: string[];
  /** The origin of the submission API. */
  apiHost: string;
}

export interface Webhook {
  url: string;
  contentType: string;
}

export interface Plausible {
  domain: string;
  /** The origin that receives page views. */
  host: string;
}

/** Both report forms share one HubSpot form. A registration needs the other's message field. */
export const formIdFor = (hubspot: HubSpot, kind: LeadKind): string =>
  kind.endsWith('report') ? hubspot.reportFormId : hubspot.contactFormId;

/** HubSpot names its hosts by region, except in its first one. */
export const regionalHost = (name: string, region: string): string =>
  region === 'na1' ? name : `${name}-${region}`;
