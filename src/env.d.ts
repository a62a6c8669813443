// The build's settings, as the browser sees them. An unset one is null, so its code is left out.
interface ImportMetaEnv {
  /** The public address with any sub-path, without a trailing slash. */
  readonly SITE_URL: string;
  /** False while the service worker is being retired. */
  readonly WORKS_OFFLINE: boolean;
  readonly HUBSPOT: import('#domain/integrations.ts').HubSpot | null;
  readonly WEBHOOK: import('#domain/integrations.ts').Webhook | null;
  readonly PLAUSIBLE: import('#domain/integrations.ts').Plausible | null;
}

declare module 'virtual:icons' {
  /** The address of the icon sprite. */
  export const iconSprite: string;
}

declare module 'virtual:photos' {
  /** Each file in the content's photo folder, by name. */
  export const photos: Record<string, import('#domain/picture.ts').Picture>;
}

declare module 'virtual:event' {
  /** What the banner and the header show, so that no other page downloads the programme. */
  export const event: Pick<
    import('#domain/content.ts').Conference,
    'name' | 'date' | 'summary' | 'ended' | 'registerUrl'
  >;
}
