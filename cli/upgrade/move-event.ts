// The one event.yaml becomes a file in events/, named by the id that calendars know it by.
import { isMap } from 'yaml';
import { latinSlugOf } from '#publisher/content/slug.ts';
import { readYaml, type Folder } from './folder.ts';

const stockId = 'circle-of-ai-safety-2025-10-30';

/** With the stock remarks that told how to change and end the event by hand. */
const outdatedLines =
  /^(["']?id["']?\s*:|# Calendars know the event by this\.|# Set to true afterwards:).*\n?/gm;

export function moveEvent(folder: Folder): void {
  const { contents: event } = readYaml(folder.read('event.yaml'));
  const field = (key: string): string => String((isMap(event) && event.get(key)) || '');
  const slug = latinSlugOf(field('id') || field('name')) || 'event';
  const isStock = slug === stockId && field('date') === '30.10.2025';
  const isSample = isStock && field('registerUrl').startsWith('https://example.com/');

  for (const name of folder.names(/^([a-z]{2}\/)?event\.yaml$/)) {
    const text = folder.read(name).replace(outdatedLines, '');
    const mark = isSample && name === 'event.yaml' ? '$&\nsample: true' : '$&';
    folder.remove(name);
    // An empty file stood for no event.
    if (event)
      folder.write(name.replace('event', `events/${slug}`), text.replace(/^date:.*/m, mark));
  }
}
