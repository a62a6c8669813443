import { BlockList, isIP } from 'node:net';
import type { Inline } from '#domain/post.ts';
import type { BuildSettings } from '#tools/build/settings.ts';
import { eventTime } from '#tools/content/event-time.ts';
import { peopleOf, portrayedIn, type Content } from '#tools/content/load.ts';
import { minutesToRead, misstatesReadingTime } from '#tools/content/posts/reading-time.ts';
import type { Problem } from '#tools/content/problems.ts';

/** Only `node`, the built-in server, has an inbox. */
export const hosts = ['cloudflare', 'netlify', 'vercel', 'github', 'nginx', 'node'] as const;
export type Host = (typeof hosts)[number];

const hostnameOf = (address: string): string =>
  URL.canParse(address) ? new URL(address).hostname || (address.split('@')[1] ?? '') : '';

const isExample = (address: string): boolean =>
  /(^|\.)(example(\.com|\.org|\.net)?|invalid|test)\.?$/i.test(hostnameOf(address));

const localNetworks = new BlockList();
for (const network of [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '127.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
]) {
  const [start = '', bits] = network.split('/');
  localNetworks.addSubnet(start, Number(bits));
}

function isLocal(address: string): boolean {
  const hostname = hostnameOf(address);
  if (isIP(hostname)) return localNetworks.check(hostname);
  return !hostname.includes('.') || /\.(localhost|local|internal)$/.test(hostname);
}

const samples = (content: Content): Problem[] =>
  portrayedIn(content).flatMap(([file, entries]) =>
    entries
      .filter(({ sample }) => sample)
      .map(({ name }) => ({
        file: content.fileOf(file),
        message: `"${name}" is a sample: put in a real one and remove \`sample: true\`.`,
      })),
  );

const linksIn = (content: Inline[]): string[] =>
  content.flatMap((part) => {
    if (typeof part === 'string') return [];
    return part.type === 'link' ? part.href : linksIn(part.content);
  });

function exampleLinks({ fileOf, firm, teams, event, posts }: Content): Problem[] {
  const check = (file: string, field: string, address = ''): Problem[] => {
    const shown = address.replace('mailto:', '');
    const message = `${field} is an example (${shown}): put in the real address.`;
    return isExample(address) ? [{ file, message }] : [];
  };
  return [
    ...check(fileOf('firm.yaml'), 'email', `mailto:${firm.email}`),
    ...check(fileOf('firm.yaml'), 'bookingUrl', firm.bookingUrl),
    ...check(fileOf('firm.yaml'), 'linkedinUrl', firm.linkedinUrl),
    ...peopleOf(teams).flatMap(({ name, linkedin }) =>
      check(fileOf('people.yaml'), `linkedin of "${name}"`, linkedin),
    ),
    // An ended event shows no registration link.
    ...(!event || event.ended ? [] : check(fileOf('event.yaml'), 'registerUrl', event.registerUrl)),
    ...posts.flatMap(({ file, sections }) =>
      sections
        .flatMap(({ content }) => linksIn(content.flat()))
        .flatMap((address) => check(file, 'a link', address)),
    ),
  ];
}

function pastEvent({ fileOf, event }: Content, today: Date): Problem[] {
  if (!event || event.ended || eventTime(event, 'ends').epochMilliseconds > today.getTime())
    return [];
  const message = `the event of ${event.date} is over but still open: set \`ended: true\`, or a new date.`;
  return [{ file: fileOf('event.yaml'), message }];
}

const readingTimes = ({ posts }: Content): Problem[] =>
  posts.filter(misstatesReadingTime).map(({ file, readingTime, sections }) => ({
    file,
    message: `readingTime says ${readingTime} MIN, but the text takes ${minutesToRead(sections)}: correct or remove it.`,
  }));

function settingFaults({ siteUrl, hubspot, webhook }: BuildSettings, host?: Host): Problem[] {
  const addresses = {
    SITE_URL: siteUrl,
    LEAD_WEBHOOK_URL: webhook?.url,
    HUBSPOT_API_HOST: hubspot?.apiHost,
  };
  const messages = Object.entries(addresses).flatMap(([name, address]) => {
    if (!address) return [];
    const { origin, protocol } = new URL(address);
    if (isLocal(address) || isExample(address)) {
      return `${name} is on ${origin}, which visitors cannot reach: set the public address.`;
    }
    return protocol === 'https:' ? [] : `${name} is not encrypted: start it with https://.`;
  });
  if (host && host !== 'node' && !hubspot && !webhook) {
    messages.push(
      `leads go to the built-in inbox, which ${host} does not run: set LEAD_WEBHOOK_URL or the HubSpot settings.`,
    );
  }
  return messages.map((message) => ({ file: '.env', message }));
}

/** All that should not go live, grouped by the file to edit. */
export function launchFindings(
  content: Content,
  settings: BuildSettings,
  { host, today }: { host?: Host; today: Date },
): Problem[] {
  return [
    ...settingFaults(settings, host),
    ...samples(content),
    ...exampleLinks(content),
    ...pastEvent(content, today),
    ...readingTimes(content),
  ].sort((first, second) => first.file.localeCompare(second.file, 'en'));
}
