import { existsSync, openAsBlob, readFileSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { detailsSchema, digestOfReport, type Details } from '#domain/attestation-details.ts';
import { openKey, sign } from '#domain/attestation-keys.ts';
import { OwnerError } from '#domain/owner-error.ts';
import {
  claimsOf,
  clientFiles,
  enter,
  linkTo,
  type Office,
} from '#publisher/attestations/office.ts';
import { setListed } from '#publisher/attestations/standing.ts';
import { contentError, Problems } from '#publisher/content/problems.ts';
import { validate } from '#publisher/content/validate.ts';
import { readYaml } from '#publisher/content/yaml.ts';
import { isLocal } from '#publisher/launch/addresses.ts';
import { fileOf } from '#publisher/snapshot.ts';
import { askPassphrase } from './keys.ts';

export function readDetails(file: string): Details {
  const problems = new Problems();
  const yaml = readYaml(fileOf(file, readFileSync(file)), problems);
  const details = yaml && validate(detailsSchema, yaml, problems);
  if (!details) throw contentError(problems.list());
  return details;
}

async function digestOf(file: string, { messages }: Office): Promise<string> {
  const blob = statSync(file).isFile() ? await openAsBlob(file) : new Blob([]);
  return digestOfReport(blob, file, Object.values(messages.results.notices));
}

/** Nothing is written until all of it has been made, and nothing is written over. */
export async function issue(
  given: Record<'details' | 'key' | 'out', string> & { passphrase?: string },
  office: Office,
): Promise<string> {
  const { out } = given;
  const { attestations, contentDir, siteUrl } = office;
  const details = readDetails(given.details);
  const report =
    details.report && (await digestOf(resolve(dirname(given.details), details.report), office));
  const claims = await claimsOf(office, { ...details, report });
  const passphrase = async (): Promise<string> => given.passphrase || askPassphrase();
  const text = readFileSync(given.key, 'utf8');
  const key = await openKey({ name: given.key, text, passphrase }, attestations);
  const signed = { claims, kid: key.kid, record: await sign(claims, key) };

  const files = await clientFiles(office, signed);
  const taken = files.find(([name]) => existsSync(join(out, name)));
  if (taken) throw new OwnerError(`${out} already holds a ${taken[0]}: choose another folder.`);
  await mkdir(out, { recursive: true });
  await enter(office, signed);
  setListed(contentDir, attestations, signed, details.listed);
  for (const [name, data] of files) await writeFile(join(out, name), data);

  return [
    `Issued attestation ${claims.id}.`,
    linkTo(office, signed),
    `${out} now holds ${files.map(([name]) => name).join(', ')}.`,
    details.listed
      ? 'It will be in the register once the site is published.'
      : 'It is not listed, so the site says nothing of this client.',
    claims.replaces &&
      `Publish the site, so that attestation ${claims.replaces} reads "Replaced" from the day that this one begins.`,
    isLocal(siteUrl) &&
      `The link leads to ${siteUrl}, which nobody else can open: set SITE_URL before you issue in earnest.`,
  ]
    .filter(Boolean)
    .join('\n');
}
