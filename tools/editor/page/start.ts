import { init, registerCustomFormat } from '@sveltia/cms';
import { ContentFolder } from './folder.ts';

// The CMS's test backend works in a folder of the browser's private storage. It is handed the
// content folder instead, so the owner needs no account, no folder picker and no particular browser.
Object.assign(navigator.storage, {
  getDirectory: () => ({ getDirectoryHandle: () => new ContentFolder() }),
});
localStorage.setItem('sveltia-cms.user', JSON.stringify({ backendName: 'test-repo' }));

// Where files can be moved, the CMS saves each under a temporary name, which the server refuses.
Reflect.deleteProperty(FileSystemFileHandle.prototype, 'move');

// The server turns each text into the values of its form, and back.
const asJson = { fromFile: JSON.parse, toFile: JSON.stringify };
registerCustomFormat('frontmatter', 'md', asJson);
registerCustomFormat('yaml', 'yaml', asJson);

await init({ config: JSON.parse(document.querySelector('#config')?.textContent ?? '') });
