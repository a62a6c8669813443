// A site to which the owner has added pages and events, and which has no website check.
import { stringify } from 'yaml';
import type { Variant } from './builds.ts';
import { knownEvent } from './known-site.ts';
import { firm } from './pages.ts';

const eventOn = (date: string, name: string) =>
  stringify({ ...knownEvent, date, name, sample: false, registerUrl: undefined });

const items = [{ id: 'a', title: 'Item', text: 'Some words.' }];
const types = ['cards', 'accordion', 'steps', 'questions', 'figures'];
const sections = Array.from({ length: 30 }, (_, at) => {
  const type = types[at % types.length];
  return {
    type,
    id: `part-${at}`,
    title: `Part ${at}`,
    text: `[Talk about part ${at}](/contact)`,
    items: items.map((item) => (type === 'figures' ? { ...item, value: '1' } : item)),
  };
});

export const extendedSite = {
  content: {
    'firm.yaml': stringify({ ...firm, websiteCheck: false }),
    'pages/sectors/banks.yaml': stringify(
      { title: 'Banks', sections },
      { aliasDuplicateObjects: false },
    ),
    'pages/meet.yaml': 'title: Meet us\nsections:\n  - type: events\n',
    'events/spring.yaml': eventOn('01.04.2090', 'Spring Evening'),
    'events/autumn.yaml': eventOn('01.10.2090', 'Autumn Evening'),
    posts: null,
  },
} satisfies Variant;
