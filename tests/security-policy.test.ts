import { expect, test } from 'vitest';
import { contentSecurityPolicy } from '#publisher/site/security-policy.ts';
import { readBuildSettings } from '#publisher/settings.ts';

const hashOfAbc = "'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='";
const hashOfNothing = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='";

function policyFor(settings: Record<string, string>) {
  const policy = contentSecurityPolicy(readBuildSettings(settings), {
    scripts: ['abc'],
    styles: [''],
  });
  return Object.fromEntries(policy.split('; ').map((directive) => directive.split(/ (.*)/, 2)));
}

test('by default only the site and its inline blocks are allowed', () => {
  expect(policyFor({})).toEqual({
    'default-src': "'self'",
    'script-src': `'self' ${hashOfAbc}`,
    'style-src': `'self' ${hashOfNothing}`,
    'connect-src': "'self'",
    'img-src': "'self'",
    'frame-src': "'none'",
    'form-action': "'self'",
    'object-src': "'none'",
    'base-uri': "'none'",
  });
});

test('a webhook and analytics add their origins to connect-src, and nothing else', () => {
  const settings = {
    LEAD_WEBHOOK_URL: 'https://hooks.example.com:8443/a;b?key=1',
    PLAUSIBLE_DOMAIN: 'example.com',
    PLAUSIBLE_HOST: 'stats.example.com',
  };
  expect(policyFor(settings)).toEqual({
    ...policyFor({}),
    'connect-src': "'self' https://hooks.example.com:8443 https://stats.example.com",
  });
});

test.each([
  ['eu1', '-eu1'],
  ['na1', ''],
])('HubSpot in %s adds its hosts and inline styles, but no inline script', (region, suffix) => {
  const policy = policyFor({
    HUBSPOT_PORTAL_ID: '1',
    HUBSPOT_CONTACT_FORM_ID: crypto.randomUUID(),
    HUBSPOT_REPORT_FORM_ID: crypto.randomUUID(),
    HUBSPOT_REGION: region,
  });
  expect(policy).toMatchObject({
    'script-src': `'self' ${hashOfAbc} https://*.hsforms.net`,
    'style-src': "'self' 'unsafe-inline'",
    'frame-src': 'https://*.hsforms.net https://*.hsforms.com',
    'connect-src': `'self' https://*.hsforms.com https://api${suffix}.hsforms.com https://hubspot-forms-static-embed${suffix}.s3.amazonaws.com`,
  });
});
