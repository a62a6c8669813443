// Follows a compiled text's links and pictures to the pages and files of the site.
import { unescape } from 'node:querystring';
import type { Fault } from '#domain/content/problem.ts';
import { documentFault } from '../files/pictures/documents.ts';
import { inspectPicture, type SourcePicture } from '../files/pictures/inspect.ts';
import type { SourceFile } from '../snapshot.ts';
import type { CompiledText } from './text.ts';

/** What a path that is written in one file leads to. */
export interface Surroundings {
  /** A page's path from the site's root. */
  pageAt: (path: string) => string | undefined;
  fileAt: (path: string) => SourceFile | undefined;
}

export interface Link {
  /** For a post or a page, its path from the site's root. */
  address: string;
  line?: number;
  /** The owner's file that it offers. */
  file?: SourceFile;
}

/** It can be rendered if none of its problems is an error. */
export interface LinkedText extends Omit<CompiledText, 'links' | 'pictures'> {
  links: Link[];
  pictures: SourcePicture[];
}

/** Where a link or a picture leads, up to any # or ?, in each way that content can write it. */
export const linkAddress =
  /(?<=\]\(<|(?:href|src)=["']|ref +")[^>"'#?\n]+|(?<=\]\(|^ {0,3}\[[^^\]\n]+\]: +|\b(?:to|link): +["']?(?=\/)|post_url +)[^\s<>(){},"'#?]+/gm;

export const isElsewhere = (address: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(address);

export const pathOf = (address: string): string => unescape(address.replace(/[?#].*/s, ''));

export const missingPicture = (path: string): Fault => ({
  cause: `the picture "${path}" is missing`,
  cure: 'put a file of exactly that name beside this one, in covers/ or in public/',
});

/** Anchors, and paths from the root, are left for when every page is known. */
function follow(link: Link, { pageAt, fileAt }: Surroundings): Link | undefined {
  const { address } = link;
  if (address.startsWith('#') || isElsewhere(address)) return link;
  const path = pathOf(address);
  const page = pageAt(path);
  if (page) return { ...link, address: page + address.replace(/^[^?#]*/, '') };
  if (address.startsWith('/')) return link;
  const file = /\.(md|markdown)$/i.test(path) ? undefined : fileAt(path);
  return file && { ...link, file };
}

export async function linkText(text: CompiledText, around: Surroundings): Promise<LinkedText> {
  const problems = [...text.problems];
  const links = text.links.map((link) => {
    const followed = follow(link, around);
    const fault = followed?.file && documentFault(followed.file);
    if (fault) problems.push({ severity: 'error', line: link.line, ...fault });
    if (followed) return followed;
    problems.push({
      severity: 'error',
      line: link.line,
      cause: `the link to "${pathOf(link.address)}" leads nowhere`,
      cure: 'name a published post or page, a file beside this one, or a full address',
    });
    return link;
  });

  const pictures: SourcePicture[] = [];
  for (const { path, line } of text.pictures) {
    const file = around.fileAt(path);
    const found = file ? await inspectPicture(file) : missingPicture(path);
    if ('cause' in found) problems.push({ severity: 'error', line, ...found });
    else pictures.push(found);
  }
  return { ...text, links, pictures, problems };
}
