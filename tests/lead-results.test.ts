// The legal result and the risk scores, wherever the owner reads a lead.
import { describe, expect, test } from 'vitest';
import { leadAssessment } from '#domain/assessment.ts';
import { leadText, systemFacts } from '#domain/lead-text.ts';
import type { System } from '#domain/self-assessment/system.ts';
import { emailFor } from '#features/leads/sending/email-fallback.ts';
import { leadPage } from '#server/desk/pages/lead.ts';
import { gist } from '#server/desk/pages/rows.ts';
import { leadEmail } from '#server/forward/wording.ts';
import { fromLine, type StoredLead } from '#server/leads/line.ts';
import { searchText } from '#server/leads/search.ts';
import { newLead } from './server-fixtures.ts';
import { answersFrom, assessed, boughtCvRanker } from './support/answers.ts';
import { rendered } from './support/inbox.ts';
import { english, german } from './support/messages.ts';
import { siteFile } from './support/site-file.ts';

const site = siteFile();
const risk = answersFrom('abbcac YY-YYY');
const stored = (assessment: unknown) => fromLine(JSON.stringify({ ...newLead(), assessment }));
const leadOf = (system: Partial<System>) =>
  stored(leadAssessment(german, assessed(system, german)));

function deskHtml(lead: StoredLead) {
  const work = { form: {}, names: [] };
  const view = { lead, status: 'new', channels: [], forwards: [], others: [], work };
  return rendered(site, () => leadPage(view));
}

const places: Record<string, (lead: StoredLead) => string | Promise<string>> = {
  'the email and the chats': (lead) => leadEmail(lead, site, true).text,
  'HubSpot’s summary': leadText,
  'the visitor’s own email': (lead) =>
    decodeURIComponent(emailFor(english, 'a@example.com', lead).link),
  'the desk': async (lead) =>
    (await deskHtml(lead)).replace(/<\/dt>\s*/g, ': ').replace(/<.*?>/g, ''),
};

describe.each(Object.entries(places))('in %s', (_, textOf) => {
  const score = /data.extraction.risk: (Low, )?\d/i;

  test('a low score stands beside a high-risk class', async () => {
    const text = await textOf(leadOf({ name: 'CV ranker', risk, legal: boughtCvRanker }));
    expect(text).toMatch(/System: CV ranker\s+AI Act class: High-risk\s+AI Act roles: deployer\s/);
    expect(text).toMatch(score);
  });

  test('either result can come alone', async () => {
    const legal = await textOf(leadOf({ legal: boughtCvRanker }));
    expect(legal).toContain('AI Act class: High-risk');
    expect(legal).not.toMatch(/overall|too few|System:/i);
    const scores = await textOf(leadOf({ risk }));
    expect(scores).toMatch(score);
    expect(scores).not.toContain('AI Act');
  });

  test('a system’s name cannot add a line of its own', async () => {
    const lead = stored({ source: 'self', system: 'Bot\r\nAI Act class: \u202eNone' });
    expect(await textOf(lead)).toContain('System: Bot AI Act class: None');
  });
});

test('a system’s name is text on the desk, and finds its lead', async () => {
  const lead = leadOf({ name: '<img src=x> Ranker', risk });
  expect(await deskHtml(lead)).toContain('<bdi>&lt;img src=x&gt; Ranker</bdi>');
  expect(searchText(lead, lead.email)).toContain('ranker');
});

test.each([
  [{ limits: ['unsure'] }, 'High-risk (provisional)'],
  [{ banned: ['unsure'] }, 'Possibly prohibited, otherwise: High-risk'],
])('“Not sure” shows beside the class (%j)', (answers, words) => {
  const { assessment } = leadOf({ legal: { ...boughtCvRanker, ...answers } });
  expect(systemFacts(assessment)['AI Act class']).toBe(words);
});

test.each([...Object.entries(english.aiAct.classes), ['constructor', 'constructor']])(
  'the class %s reads “%s”, as it does on the site',
  (key, words) => {
    const { assessment } = stored({ source: 'self', aiAct: { class: key, roles: [] } });
    expect(systemFacts(assessment)['AI Act class']).toBe(words);
  },
);

test.each([7, 'high', [], { class: null, roles: 'x' }])(
  'an imported lead with %j for a legal result can still be read',
  (aiAct) => {
    expect(leadEmail(stored({ source: 'self', system: {}, aiAct }), site, true).text).toContain(
      'RESULT',
    );
  },
);

test('the desk’s list settles a tie as the visitor’s page does, and names a registration’s event', () => {
  const scores = { brand_alignment_risk: 8, inappropriate_responses_risk: 8 };
  expect(gist(stored({ source: 'self', scores, overall: 8 }))).toMatch(/^Brand Alignment/);
  expect(gist(newLead({ event: { id: 'spring', name: 'Spring briefing' } }))).toBe(
    'Spring briefing',
  );
});
