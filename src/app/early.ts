// Inlined in every document. It covers the time between the first paint and the app.
const marks = document.documentElement.dataset;

marks.scripted = '';

// What is below the first screen can wait, unless the browser has a place to scroll to.
const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (load?.type === 'navigate' && !load.name.includes('#') && !location.hash) marks.defers = '';

// CSS filters the list of posts by this, so that the right cards show from the first paint.
marks.category = new URLSearchParams(location.search).get('category') ?? '';

// Stands in for `commandfor` in browsers that lack it.
addEventListener('click', ({ target }) => {
  const button = (target as Element).closest('[commandfor]');
  if (!button || 'commandForElement' in button) return;
  const dialog = document.querySelector<HTMLDialogElement>(`#${button.getAttribute('commandfor')}`);
  if (button.getAttribute('command') === 'close') dialog?.close();
  else dialog?.showModal();
});

// Choosing an entry closes the menu, even one that leads to no other document.
addEventListener('click', ({ target }) =>
  (target as Element).closest('nav a')?.closest('dialog')?.close(),
);

// Holds a submit for the app to replay.
addEventListener('submit', (event) => {
  if ('hydrated' in marks) return;
  event.preventDefault();
  (event.target as HTMLElement).dataset.held = marks.holdNotice;
});
