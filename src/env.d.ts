// The build's settings, as the browser sees them. An unset one is null, so its code is left out.
interface ImportMetaEnv {
  /** The public address with any sub-path, without a trailing slash. */
  readonly SITE_URL: string;
  /** False while the service worker is being retired. */
  readonly WORKS_OFFLINE: boolean;
  /** The address of the icon sprite. */
  readonly ICONS: string;
  readonly HUBSPOT: import('#domain/integrations.ts').HubSpot | null;
  readonly WEBHOOK: import('#domain/integrations.ts').Webhook | null;
  readonly PLAUSIBLE: import('#domain/integrations.ts').Plausible | null;
}
