// The settings as they stand in this folder: the environment, over .env, over the package's own.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { OwnerError } from '#domain/owner-error.ts';
import {
  allSettings,
  readFolders,
  readInboxSettings,
  readServerSettings,
  readSiteSettings,
  settingNames,
  type Environment,
  type Setting,
  type SiteSettings,
} from '#domain/settings.ts';
import { practicesOf, type Practices } from '#domain/site-file.ts';
import { root } from './places.ts';

/** The content, own files and public settings of whoever packed the package. */
export const packedDir = join(root, 'lib/packed');

function linesOf(file: string): string[] {
  const bytes = existsSync(file) ? readFileSync(file) : undefined;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).split(/\r\n?|\n/);
  } catch {
    throw new OwnerError(`${file} cannot be read. Save it with the encoding UTF-8.`);
  }
}

/** A name that starts or ends as one of ours is misspelt. Any other may be for another program. */
function isMisspelt(name: string): boolean {
  const typed = name.toUpperCase();
  return settingNames.some((ours) =>
    ours.includes('_')
      ? typed.startsWith(ours.slice(0, 6)) || typed.endsWith(ours.slice(-7))
      : ours === typed,
  );
}

/** Says what to mend if the parser's value is not all that was typed, a comment aside. */
function misreading(typed: string, value: string, { isFreeText }: Setting): string | undefined {
  if (/^[“”„‘’‚«»‹›]/.test(typed)) return `has curly quotes. Use straight ones: '…'`;
  const quote = /^["'`]/.exec(typed)?.[0] ?? '';
  const read = quote + value + quote;
  const rest = typed.slice(read.length);
  const isComment = (/^\s+#/.test(rest) || typed.startsWith('# ')) && (quote || !isFreeText);
  if (typed.startsWith(read) && (!rest || isComment)) return undefined;
  return quote
    ? 'would not be read as typed. Put one quote at each end, of a kind that is not in the value; single ones if it has a \\'
    : 'would be cut short at its #. Put quotes around the value, and any comment after them';
}

const warned = new Set<string>();

/** No message shows a value, or a line that might be one. */
function readEnvFile(file: string): Environment {
  const values: Environment = {};
  for (const [index, text] of linesOf(file).entries()) {
    const line = text.trim();
    if (!line || line.startsWith('#')) continue;
    const place = `${file}, line ${index + 1}`;
    const [, name, typed = ''] = /^(?:export\s+)?(\w+)\s*=\s*(.*)/s.exec(line) ?? [];
    if (!name) throw new OwnerError(`${place}: write NAME=value.`);

    const setting = allSettings.find((known) => known.name === name);
    if (setting) {
      // Line by line, since the parser would read on past a quote that is left open.
      const value = parseEnv(line)[name] ?? '';
      const isRepeated = name in values && values[name] !== value;
      const problem = isRepeated
        ? 'is already set further up. Keep one of the two'
        : misreading(typed, value, setting);
      if (problem) throw new OwnerError(`${place}: ${name} ${problem}.`);
      values[name] = value;
    } else if (isMisspelt(name)) {
      throw new OwnerError(`${place}: ${name} is not a setting. .env.example lists them all.`);
    } else if (!warned.has(place)) {
      console.warn(`${place} is not one of our settings, and is left alone.`);
      warned.add(place);
    }
  }
  return values;
}

export function readEnvironment(
  file = '.env',
  packedFile = join(packedDir, 'settings.json'),
): Environment {
  const packed = existsSync(packedFile) ? readFileSync(packedFile, 'utf8') : '{}';
  return { ...(JSON.parse(packed) as Environment), ...readEnvFile(file), ...process.env };
}

export interface BuildSettings extends SiteSettings {
  /** What the inbox does with a lead, without the secrets that it does it with. */
  practices: Practices;
  /** Set when the site is built for the Worker. */
  cloudflare?: { isInEu: boolean };
  contentDir: string;
  publicDir: string;
  outDir: string;
  /** Only so that no site is published over it. */
  dataDir: string;
  /** Hosts that build from Git set CI, and keep nothing that a build writes. */
  isCi: boolean;
  /** False while `siteUrl` is only the default. */
  hasSiteUrl: boolean;
}

/** What the package was packed with or, in a checkout, the stock files. */
export const shippedDirs = existsSync(packedDir)
  ? { content: join(packedDir, 'content'), public: join(packedDir, 'public') }
  : { content: join(root, 'src/content'), public: join(root, 'public') };

const ownOrShipped = (name: keyof typeof shippedDirs): string =>
  existsSync(name) ? resolve(name) : shippedDirs[name];

export function readBuildSettings(environment: Environment = readEnvironment()): BuildSettings {
  const { contentDir, outDir } = readFolders(environment);
  return {
    ...readSiteSettings(environment),
    practices: practicesOf(readInboxSettings(environment)),
    contentDir: contentDir ? resolve(contentDir) : ownOrShipped('content'),
    publicDir: ownOrShipped('public'),
    outDir: resolve(outDir),
    dataDir: resolve(readServerSettings(environment).dataDir),
    hasSiteUrl: Boolean(environment.SITE_URL?.trim()),
    isCi: /^(true|1)$/i.test(environment.CI ?? ''),
  };
}
