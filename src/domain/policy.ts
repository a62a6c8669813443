/**
 * Only what no build changes, so that a host's copy never goes stale. The rest of the content
 * security policy is in each document; `frame-ancestors` works only as a header.
 */
export const securityHeaders: Record<string, string> = {
  'Content-Security-Policy': "frame-ancestors 'self'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=(), usb=()',
  'Strict-Transport-Security': 'max-age=31536000',
};

/** For the inbox and the desk, whose pages have no script and are for the owner's eyes only. */
export const privateHeaders: Record<string, string> = {
  ...securityHeaders,
  'Content-Security-Policy':
    "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  // The public pages share the origin. None may reach into such a page's tab, or learn its address.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Referrer-Policy': 'origin',
  'Cache-Control': 'no-store, no-transform',
  'X-Robots-Tag': 'noindex, nofollow',
};

/** The public keys and withdrawals, which any site's page may fetch to check an attestation. */
export const openFolder = '.well-known/';
export const openHeaders = { 'Access-Control-Allow-Origin': '*' };

/** Every file in it has a hash of its content in its name. */
export const hashedFolder = 'assets/';

/** The owner's drawings and attachments run no script when opened alone. A PDF would not open at all. */
export const sandboxed =
  /^(?!\/assets\/icons-[\w-]+\.svg$).*(\.svg$|\/assets\/+files\/(?!.*\.pdf$))/i;
export const sandboxPolicy = "sandbox allow-downloads; frame-ancestors 'self'";

export const caching = {
  hashed: 'public, max-age=31536000, immutable',
  // A proxy such as Cloudflare would otherwise rewrite email addresses and add a script of its own.
  other: 'no-cache, no-transform',
} as const;

/**
 * The policy as Cloudflare and Netlify read it. It has no general `Cache-Control`: both revalidate
 * by default, and with `no-transform` Cloudflare would stop compressing the files that it hosts.
 */
export function headersFile(base: string): string {
  const rule = (path: string, headers: Record<string, string>): string =>
    [path, ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`), ''].join('\n');
  return [
    rule(`${base}*`, securityHeaders),
    rule(`${base}${hashedFolder}*`, { 'Cache-Control': caching.hashed }),
    rule(`${base}${openFolder}*`, openHeaders),
  ].join('\n');
}

/** The pages that may answer for a missing path, nearest first: `/fr/404.html`, then `/404.html`. */
export function notFoundPages(path: string): string[] {
  // Only a language has a 404 page of its own, so deeper folders are not tried.
  const folders = /^(\/[\w-]+){0,2}(?=\/|$)/.exec(path)?.[0].split('/') ?? [''];
  return folders.map((_, up) => `${folders.slice(0, folders.length - up).join('/')}/404.html`);
}

/** For a file without compressed copies. The best, 11, takes 60 times as long to save a tenth. */
export const quickBrotliQuality = 5;
