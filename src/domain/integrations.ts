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

const chatServices = [
  ['slack', /\/\/hooks\.slack(-gov)?\.com\/services\/|\/services\/T\w+\/B\w+\//],
  ['teams', /\.(logic\.azure|api\.powerplatform)\.com\/|\/triggers\/manual\/paths\/invoke/],
] as const;

/** These show a message, and take no lead as plain JSON. */
export const chatServiceOf = (url: string): 'slack' | 'teams' | undefined =>
  chatServices.find(([, address]) => address.test(new URL(url).href))?.[0];

const unusable = [
  [
    /(\.webhook|\/\/outlook)\.office(365)?\.com\//,
    'is a Teams connector, which Microsoft has retired: make a webhook with Workflows in Teams',
  ],
  [
    /\/\/(app\.slack\.com|[\w-]+\.slack\.com\/archives|teams\.(microsoft\.com|cloud\.microsoft))\//,
    'is the link to a channel: make an incoming webhook for it, and use that address',
  ],
  [
    /discord(app)?\.com\/api\/webhooks\/|\/\/chat\.googleapis\.com\//,
    'is a chat that cannot show a lead: use Slack or Teams, or pass leads on with Make or Zapier',
  ],
] as const;

/** Why an address that an owner might paste can never take a lead. */
export const webhookFault = (url: string): string | undefined =>
  unusable.find(([address]) => address.test(new URL(url).href))?.[1];
