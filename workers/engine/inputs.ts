import { firm } from '#content/firm.ts';
import { palette } from '#content/palette.ts';

/** The titles of the posts that exist, by slug. */
const articles: Partial<Record<string, string>> = {
  'breach-brief-one-dollar-suv': 'The $1 SUV',
  'breach-brief-fake-delivery': 'The Fake Delivery',
  'security-for-the-agentic-era': 'Security for the Agentic Era',
  'breach-brief-salary-bias': 'Same Job, Lower Salary Advice',
};

/** What the engine knows of the site. */
export const inputs = { firm, palette, articles };
