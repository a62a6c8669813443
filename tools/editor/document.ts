// The editor's page. It does not pass through Vite, whose client would reload it at every save.
import type { CmsConfig } from '@sveltia/cms';

export const packagesPath = '/admin/packages';
export const cmsPath = '/@sveltia/cms/npm/index.js';

/** The CMS, and what it loads on need: for pasted HTML, photos' details and blocks of code. */
const imports = {
  '@sveltia/cms': packagesPath + cmsPath,
  'turndown/': `${packagesPath}/turndown/`,
  'exifr/': `${packagesPath}/exifr/`,
  '@shikijs/langs/': `${packagesPath}/@shikijs/langs/dist/`,
  '@shikijs/themes/': `${packagesPath}/@shikijs/themes/dist/`,
};

/** The CMS expects a bundler for its translations, and names a CDN for the fonts that it brings. */
export const forBrowser = (cms: string): string =>
  cms
    .replace(/(import\(`[^`]+\.json`)\)/g, "$1,{with:{type:'json'}})")
    .replace(/@font-face \{[^}]*url\(https:[^}]*\}/g, '');

/** Keeps the CMS from reaching any other host, whatever is pasted into it or switched on. */
export const policyWith = (nonce: string): string =>
  [
    "default-src 'self' blob: data:",
    `script-src 'self' 'nonce-${nonce}' 'wasm-unsafe-eval'`,
    "style-src 'self' blob: 'unsafe-inline'",
    "frame-ancestors 'none'",
  ].join('; ');

/** The CMS gives even a name the room of a paragraph. Here a box is as tall as its text. */
const styles = `[data-field-type='text'] .text-area > * {
  min-height: 0 !important;
  padding: 4px 8px !important;
  field-sizing: content;
}`;

export const editorDocument = (config: CmsConfig, nonce: string): string => `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <title>Editor</title>
  <style>${styles}</style>
  <script type="importmap" nonce="${nonce}">${JSON.stringify({ imports })}</script>
  <script type="application/json" id="config">${JSON.stringify(config).replaceAll('<', '\\u003c')}</script>
  <script type="module" src="/admin/page/start.ts"></script>
</html>
`;
