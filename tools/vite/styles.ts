// The `.css.ts` files are compiled once, for the browser. The renderer takes the class names.
import { join } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { allFiles, root } from '#publisher/places.ts';

const styleFile = /\.css\.ts$/;

const styleFiles = allFiles(join(root, 'src'))
  .filter((path) => styleFile.test(path))
  .map((path) => `src/${path}`);

/** Fills `sheets` with the CSS, by module id, of every style file, including those that no script imports. */
export const collectSheets = (sheets: Map<string, string>): Plugin => ({
  name: 'collect-sheets',
  enforce: 'pre',
  async transform(css, id) {
    if (id.endsWith('.vanilla.css')) sheets.set(id, css);
    if (!id.endsWith('src/app/client.tsx')) return;
    for (const each of styleFiles) await this.load({ id: normalizePath(join(root, each)) });
  },
});

/** Finds the classes in a script: those named below, and the few that the publisher writes too. */
export const className = /\b(s\w\w?-\w\w?|ink|prose|deferred)\b/g;

/**
 * Names each class by its file's place among the style files and its own place in that file. A
 * hash does not compress, and each name is sent three times: in the CSS, the HTML and the script.
 */
export function compileStyles(): Plugin[] {
  const hashesByFile = new Map<string, string[]>();

  return vanillaExtractPlugin({
    identifiers({ filePath, hash }) {
      const hashes = hashesByFile.get(filePath) ?? [];
      if (!hashes.includes(hash)) hashes.push(hash);
      hashesByFile.set(filePath, hashes);
      return `s${styleFiles.indexOf(filePath).toString(36)}-${hashes.indexOf(hash).toString(36)}`;
    },
  });
}

/** Gives another build each style file's exports, as the build of `context` compiled them. */
export function reuseStyles(context: Rolldown.PluginContext): Plugin {
  const ids = [...context.getModuleIds()].filter((id) => styleFile.test(id));
  const compiled = new Map(ids.map((id) => [id, context.getModuleInfo(id)?.code]));
  return {
    name: 'reuse-styles',
    load: {
      filter: { id: styleFile },
      handler: (id) => compiled.get(id)?.replace(/import ['"][^'"]+\.vanilla\.css['"]/g, ''),
    },
  };
}
