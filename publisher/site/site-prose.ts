import { readFileSync } from 'node:fs';
import { transform } from 'lightningcss';

const richStyles = new URL('../../src/ui/rich-prose.css', import.meta.url);

export const richCss = transform({
  filename: 'rich-prose.css',
  code: readFileSync(richStyles),
  minify: true,
}).code.toString();
