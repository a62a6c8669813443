import { expect, test } from 'vitest';
import { readBuildSettings } from '#publisher/settings.ts';
import { privacyPractices } from '#publisher/site/privacy-practices.ts';
import { english } from './support/messages.ts';

function policyFor(environment: Record<string, string>) {
  const site = { settings: readBuildSettings(environment), content: { firm: { name: 'Firm' } } };
  return JSON.stringify(privacyPractices(english, site));
}

test('names HubSpot and its cookies', () => {
  const policy = policyFor({
    HUBSPOT_PORTAL_ID: '1',
    HUBSPOT_CONTACT_FORM_ID: crypto.randomUUID(),
    HUBSPOT_REPORT_FORM_ID: crypto.randomUUID(),
  });
  expect(policy).toContain('They go to HubSpot');
  expect(policy).toContain('Cookies are used by HubSpot’s form');
  expect(policy).not.toMatch(/no third party|This site uses no cookies|Plausible/);
});

test('names a webhook’s host', () => {
  const policy = policyFor({ LEAD_WEBHOOK_URL: 'https://hooks.example.com/f/leads' });
  expect(policy).toContain('They go to hooks.example.com');
  expect(policy).not.toMatch(/no third party|HubSpot/);
});

test('names the analytics service', () => {
  expect(policyFor({ PLAUSIBLE_DOMAIN: 'site.example' })).toContain(
    'An analytics service, Plausible,',
  );
});
