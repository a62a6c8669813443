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

/** Every file in it has a hash of its content in its name. */
export const hashedFolder = 'assets/';

export const caching = {
  hashed: 'public, max-age=31536000, immutable',
  other: 'no-cache',
} as const;

/**
 * The policy as Cloudflare Pages and Netlify read it. Both revalidate by default, and would join a
 * general `Cache-Control` to the one for hashed files, so there is no general one.
 */
export function headersFile(base: string): string {
  const rule = (path: string, headers: Record<string, string>): string =>
    [path, ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`), ''].join('\n');
  return [
    rule(`${base}*`, securityHeaders),
    rule(`${base}${hashedFolder}*`, { 'Cache-Control': caching.hashed }),
  ].join('\n');
}
