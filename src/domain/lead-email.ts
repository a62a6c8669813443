// Email addresses as people paste them. The form applies these rules and the inbox does not, so
// that it still takes a lead that was queued without them.

/** Undoes what keyboards and word processors do to an address. */
export const cleanEmail = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .replace(/。/g, '.')
    .trim();

/** A stray dot, a character that needs quoting, an overlong name, or a host that cannot exist. */
export const isImpossibleEmail = (address: string): boolean =>
  /^\.|\.[.@]|[[\\\]\p{Cc}\p{Pi}\p{Pf}]|^[^@]{65}|@(-|.*(\.-|-\.|-$|\.\d+$))/u.test(address);
