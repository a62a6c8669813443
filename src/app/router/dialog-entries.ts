// Back closes a dialog, because opening one adds a history entry to the same visit. Closing it
// another way leaves that entry, as going back takes time and would race with the next link. The
// next link replaces it instead, and Back and Forward pass over it.
import { onWindow } from '#ui/browser-state.ts';

const openDialog = (): HTMLDialogElement | null => document.querySelector('dialog[open]');

function addEntry(): void {
  if (openDialog() && !history.state?.dialogOver) {
    history.pushState({ ...history.state, dialogOver: location.href }, '');
  }
}

export function closeDialogsOnBack(): void {
  let entry = history.state;
  addEventListener('popstate', ({ state }) => {
    const isWithinVisit = state?.visit === entry?.visit && state?.dialogOver !== entry?.dialogOver;
    entry = history.state;
    if (!isWithinVisit) return;
    const dialog = openDialog();
    // With no dialog to close, the visitor's step goes on in the same direction.
    if (!dialog) history.go(state.dialogOver ? 1 : -1);
    else if (state.dialogOver) return;
    else if (dialog.matches('[closedby=none]')) history.forward();
    else dialog.close();
  });
  onWindow('pushState', 'replaceState')(() => (entry = history.state));

  new MutationObserver(addEntry).observe(document, { subtree: true, attributeFilter: ['open'] });
  addEntry();
}
