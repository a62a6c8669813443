// One mailbox has many spellings: by capitals, by keyboard, and by what a browser makes of a domain.
import { domainToUnicode } from 'node:url';
import { cleanEmail } from '#domain/lead-email.ts';

/** Chrome sends info@bücher.example as info@xn--bcher-kva.example. */
export const readableAddress = (address: string): string =>
  address.replace(/\bxn--(?<=@[^@]*)[a-z\d-]+/gi, (label) => domainToUnicode(label) || label);

/** The longest that a mailbox can be. Cleaning makes some characters eighteen. */
const longestAddress = 254;

/** One spelling for all the ways in which an address gets typed, sent or pasted. */
export function addressKey(typed: string): string {
  const address = cleanEmail(typed)
    .replace(/^.*<|>.*$|mailto:|[\s\p{Cf}"“”]/gisu, '')
    .replace(/(@[^?]*)\?.*/, '$1')
    .replace(/[.,;]+$/, '');
  return (
    readableAddress(address.slice(0, longestAddress))
      .toLowerCase()
      // Some browsers replace these two letters in a domain, and some do not.
      .replace(/@.*/, (domain) => domain.replaceAll('ß', 'ss').replaceAll('ς', 'σ'))
  );
}
