import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parse } from 'node-html-parser';
import { findRecord } from '#domain/attestation.ts';
import { paths } from '#domain/paths.ts';
import { allFiles } from '../places.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { BuildSettings } from '../settings.ts';
import { remembered } from '../cache.ts';

interface Document {
  ids: Set<string>;
  addresses: Set<string>;
}

/** Every file in the build. Pages and SVG files, which have anchors, are parsed. */
type BuiltFiles = Map<string, Document | undefined>;

type Attributes = Partial<Record<string, string>>;

function addressesIn(attributes: Attributes): string[] {
  const { href, src, action, srcset, imagesrcset, property, name, content } = attributes;
  const candidates = (srcset ?? imagesrcset)
    ?.split(',')
    .map((entry) => entry.trim().split(/\s/)[0]);
  const shared = /^(og:image|og:url|twitter:image)$/.test(property ?? name ?? '')
    ? content
    : undefined;
  return [href, src, action, shared, ...(candidates ?? [])].filter((value) => value !== undefined);
}

const notMarkup = /<!--[^]*?-->|(<(script|style)\b[^>]*>)[^]*?<\/\2/gi;
const startTag = /<[a-z][^'">]*(?:(?:"[^"]*"|'[^']*')[^'">]*)*>/gi;

/** Documents share most of their tags, so parsing each distinct one is far quicker than a tree. */
const attributesOf = remembered(
  (tag): Attributes => parse(tag, { parseNoneClosedTags: true }).children[0]?.attributes ?? {},
);

function readDocument(file: string): Document {
  const tags = readFileSync(file, 'utf8').replace(notMarkup, '$1').match(startTag) ?? [];
  const all = tags.map(attributesOf);
  return {
    ids: new Set(all.flatMap(({ id }) => id ?? [])),
    addresses: new Set(file.endsWith('.html') ? all.flatMap(addressesIn) : []),
  };
}

async function readFiles(outDir: string): Promise<BuiltFiles> {
  const site: BuiltFiles = new Map();
  for (const path of allFiles(outDir)) {
    const document = /\.(html|svg)$/.test(path) ? readDocument(join(outDir, path)) : undefined;
    // Lets the compression that runs alongside take its next file.
    if (document) await setImmediate();
    site.set(path, document);
  }
  return site;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function faultOf(
  address: string,
  page: string,
  site: BuiltFiles,
  { siteUrl, base }: BuildSettings,
): string | undefined {
  const pageUrl = new URL(`${siteUrl}/${page}`);
  if (!URL.canParse(address, pageUrl)) return 'is not an address';
  const url = new URL(address, pageUrl);
  if (url.origin !== pageUrl.origin) return undefined;
  if (!`${url.pathname}/`.startsWith(base)) {
    // Written in full, it means another site that shares the host.
    return URL.canParse(address) ? undefined : `is outside the site, which is under ${base}`;
  }

  const path = decode(url.pathname.slice(base.length));
  if (`/${path}` === paths.inbox) return undefined;
  const stem = path.replace(/\/$/, '');
  const file = [path, `${stem || 'index'}.html`, `${stem}/index.html`].find((name) =>
    site.has(name),
  );
  if (!file) return 'leads to no page or file';

  // The fragment of an attestation's link is its record.
  if (findRecord(url.hash)) return undefined;
  const id = decode(url.hash.slice(1));
  const ids = site.get(file)?.ids;
  // Browsers take #top as the top of any page.
  if (!id || id === 'top' || !ids || ids.has(id)) return undefined;
  return `names an anchor that ${file} does not have`;
}

/** Throws an OwnerError that lists each link, anchor and picture that leads nowhere. */
export async function checkLinks(outDir: string, settings: BuildSettings): Promise<void> {
  const site = await readFiles(outDir);
  const broken = [...site].flatMap(([page, document]) =>
    [...(document?.addresses ?? [])].flatMap((address) => {
      const fault = faultOf(address, page, site, settings);
      return fault ? `${page}: "${address}" ${fault}.` : [];
    }),
  );
  if (broken.length === 0) return;
  throw new OwnerError(`Correct or remove these broken links:\n  ${broken.sort().join('\n  ')}`);
}
