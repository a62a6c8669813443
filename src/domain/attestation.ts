export const opinions = ['clean', 'qualified', 'adverse'] as const;
export type Opinion = (typeof opinions)[number];

export const severities = ['critical', 'high', 'medium', 'low'] as const;

/** A severity that is left out has none. */
export type Counts = Partial<Record<(typeof severities)[number], number>>;

/** What is signed. Records stay in circulation for years, so a change of meaning takes a new `v`. */
export interface Claims {
  v: 1 | 2;
  /** Random, so that a withdrawal reveals nothing. */
  id: string;
  client: string;
  system: string;
  scope: string;
  /** The first and the last day, as dd.mm.yyyy. */
  issued: string;
  expires: string;
  /** When the first day begins and the last one ends at the firm, in seconds as in any JWT. */
  nbf: number;
  exp: number;
  /** The report's SHA-256, in hexadecimal. */
  report?: string;
  /** The firm's legal name. This and all below came with version 2. */
  iss?: string;
  opinion?: Opinion;
  findings?: Counts;
  /** Of the findings, at the retest. */
  open?: Counts;
  signedBy?: string;
  language?: string;
  /** The id of the attestation that this one renews. */
  replaces?: string;
}

export interface PublicKey {
  kty: 'EC';
  crv: 'P-256';
  x: string;
  y: string;
  kid: string;
}

interface Renewal {
  /** When it takes effect, in seconds. */
  nbf: number;
  /** The newer record, if it is listed. */
  record?: string;
}

/** A withdrawn key is published here alone, so that nobody who reads only the keys trusts it. */
export interface Withdrawals {
  version: 1;
  /** Renewed ones too, so that a checker that knows nothing of renewals refuses them. */
  attestations: { id: string; date: string; renewal?: Renewal }[];
  keys: { key: PublicKey; date: string }[];
}

/** The site's two lists, and when this device fetched them. */
export interface Published {
  keys: PublicKey[];
  withdrawals: Withdrawals;
  fetchedAt: number;
  /** False for a copy that was kept on the device. */
  isFresh: boolean;
}

export interface Verdict {
  kind:
    | 'valid'
    | 'expired'
    | 'early'
    | 'withdrawn'
    | 'replaced'
    | 'keyWithdrawn'
    | 'foreign'
    | 'unchecked'
    | 'newer'
    | 'sample'
    | 'damaged';
  /** The day that decided it. */
  date?: string;
  /** Only under a signature that can be trusted. */
  claims?: Claims;
  /** The record that replaced it, if that is listed. */
  successor?: string;
  list?: Pick<Published, 'fetchedAt' | 'isFresh'>;
}

export const algorithm = 'ES256';

/** Signed into the sample's header, so that no edit of the content can make it valid. */
export const sampleKeyId = 'sample';

/** A report is read whole in order to be hashed, which a phone must manage. */
export const reportMegabytes = 200;

export const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const sha256Of = async (file: Blob): Promise<string> =>
  hex(new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer())));

/** Of an ES256 signature, in base64url. */
export const signatureLength = 86;

const longestText = 10_000;

// Three parts, the first of them JSON. Words after a whole signature are no part of it.
const recordPattern = new RegExp(
  String.raw`eyJ[\w\s-]+\.[\w\s-]+\.(?:(?:\s*[\w-]){${signatureLength}}(?![\w-])|[\w\s-]*)`,
);

/** The record in a link or a text, though mail has wrapped it or made a dash of two hyphens. */
export const findRecord = (text: string): string | undefined =>
  text
    .slice(0, longestText)
    .replace(/[–—]|%E2%80%9[34]/gi, '--')
    .replace(/\p{Cf}|%20|%0[AD]|^>+/gimu, ' ')
    .match(recordPattern)?.[0]
    .replace(/\s/g, '');
