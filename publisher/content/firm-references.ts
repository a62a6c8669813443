// Copy may say {firm.name} and the like, so that each is changed in one place.
import type { Firm } from '#domain/content/schemas.ts';

/** A bare address, whose link would take in any backslash, or else a mark to escape. */
const addressOrMark =
  /((?:\bhttps?:\/\/|(?<![^\s(])www\.)[^\s\\`[\]<|]*[\w/])|[\\`*_[\]<~|]|&(?=#?\w+;)|^(?:[#>+=-]|:(?=::))/gm;

/** Text that Markdown will show as typed. */
export const escapeMarkdown = (text: string): string =>
  text
    .replace(addressOrMark, (found, address?: string) => address ?? `\\${found}`)
    .replace(/^(\d+)([.)] )/gm, '$1\\$2');

export const withFirm = (
  text: string,
  firm: Partial<Firm>,
  escape: (value: string) => string = String,
): string =>
  text.replace(/\{firm\.(name|email|tagline|bookingUrl)\}/g, (typed, field: 'name') =>
    escape(firm[field] ?? typed),
  );

/** The same, for all the text in a value read from YAML. */
export const allWithFirm = (value: unknown, firm?: Firm): unknown =>
  value && firm
    ? JSON.parse(JSON.stringify(value), (_, part) =>
        typeof part === 'string' ? withFirm(part, firm) : part,
      )
    : value;
