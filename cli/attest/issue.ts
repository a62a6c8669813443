import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { paths } from '#domain/paths.ts';
import { pdfKitInNode } from '#publisher/specimen/pdf-kit.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { attestationsDir } from '#publisher/content/attestations.ts';
import type { FirmContent } from '#publisher/content/check.ts';
import { isLocal } from '#publisher/launch/addresses.ts';
import { drawBadge, snippetFor } from './badge.tsx';
import { drawCertificate, longestLink } from './certificate.ts';
import { readDetails } from './details.ts';
import { readSigningKey } from './keys.ts';
import { requireOutsideProject } from './places.ts';
import { claimsOf, sign } from './record.ts';
import { digestOfReport } from './report.ts';

/** Nothing is written until all of it has been made, and nothing is written over. */
export async function issue(
  given: Record<'details' | 'key' | 'out', string>,
  content: FirmContent,
  settings: BuildSettings,
): Promise<string> {
  const t = content.messages;
  const { out } = given;
  for (const path of [given.details, out]) requireOutsideProject(path, 'a client’s name', settings);
  const { listed, report: reportFile, ...stated } = readDetails(given.details);
  const key = await readSigningKey(given.key, content.attestations);
  const report =
    reportFile && (await digestOfReport(t, resolve(dirname(given.details), reportFile)));
  const claims = claimsOf({ ...stated, report }, content.firm.timeZone);
  const record = await sign(claims, key);
  const link = `${settings.siteUrl}${paths.verify}#${record}`;
  if (link.length > longestLink)
    throw new OwnerError('This is too much for a QR code that scans well: shorten the scope.');

  const badge = await drawBadge(t, content);
  const files = Object.entries({
    'record.jws': record,
    'certificate.pdf': await drawCertificate(await pdfKitInNode(content), claims, link),
    'badge.svg': badge,
    'snippet.html': snippetFor(t, link, content.firm.name, badge),
  });
  const taken = files.find(([name]) => existsSync(join(out, name)));
  if (taken) throw new OwnerError(`${out} already holds a ${taken[0]}: choose another folder.`);
  await mkdir(out, { recursive: true });
  for (const [name, data] of files) await writeFile(join(out, name), data);
  if (listed)
    await writeFile(join(attestationsDir(content.snapshot.contentDir), `${claims.id}.jws`), record);

  return [
    `Issued attestation ${claims.id}.`,
    link,
    `${out} now holds ${files.map(([name]) => name).join(', ')}. Keep record.jws or the link: you withdraw this attestation by either.`,
    listed
      ? 'It will be in the register once the site is published.'
      : 'It is not listed, so the site says nothing of this client.',
    ...(isLocal(settings.siteUrl)
      ? [
          `The link leads to ${settings.siteUrl}, which nobody else can open: set SITE_URL before you issue in earnest.`,
        ]
      : []),
  ].join('\n');
}
