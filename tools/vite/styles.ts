// The `.css.ts` files are compiled once, for the browser. The prerenderer takes the class names.
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import type { Plugin, Rolldown } from 'vite';
import { shortClassNames } from './class-names.ts';

const styleFile = /\.css\.ts$/;

export const compileStyles = (): Plugin[] =>
  vanillaExtractPlugin({ identifiers: shortClassNames() }).map((plugin) => ({
    ...plugin,
    // Told of a config file, vanilla-extract would run it again, and so read all the content twice.
    configResolved(config) {
      if (typeof plugin.configResolved !== 'function') return undefined;
      return plugin.configResolved.call(this, { ...config, configFile: undefined });
    },
  }));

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
