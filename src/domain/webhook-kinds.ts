// What a webhook's address tells of the service behind it.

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
