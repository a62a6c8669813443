import './without-eval.ts';
import '#ui/global.css.ts';
import { render } from 'react-dom';
import { App } from './App.tsx';
import { resumeDrafts } from './draft.ts';
import { refreshSite } from './site.ts';
import { tell } from './ui/overlays.tsx';

// Whatever fails is told to the owner, in this one place.
addEventListener('error', ({ error }) => error && tell(error.message));
addEventListener('unhandledrejection', ({ reason }) => tell(reason.message));
// A picture dropped beside its field would take the editor's place in the tab.
for (const type of ['dragover', 'drop'] as const)
  addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );

try {
  await refreshSite();
  resumeDrafts();
  render(<App />, document.body);
} catch (error) {
  document.body.textContent = `${(error as Error).message} Then reload this page.`;
}
