import { join } from 'node:path';
import { allFiles, root } from '#publisher/places.ts';

type Namer = (style: { filePath: string; hash: string }) => string;

/**
 * Names each class by its file's place among the style files and its own place in that file. A
 * hash does not compress, and each name is sent three times: in the CSS, the HTML and the script.
 */
export function shortClassNames(): Namer {
  const styleFiles = allFiles(join(root, 'src'))
    .filter((path) => path.endsWith('.css.ts'))
    .map((path) => `src/${path}`);
  const hashesByFile = new Map<string, string[]>();

  return ({ filePath, hash }) => {
    const hashes = hashesByFile.get(filePath) ?? [];
    if (!hashes.includes(hash)) hashes.push(hash);
    hashesByFile.set(filePath, hashes);
    return `s${styleFiles.indexOf(filePath).toString(36)}-${hashes.indexOf(hash).toString(36)}`;
  };
}
