// Inlined in every document's head, for what must be settled before the first paint.
const marks = document.documentElement.dataset;

marks.scripted = '';

// A mail program may escape a link's `#`, or take a sentence's closing punctuation into the link.
const meantPath = location.pathname.replace('%23', '#').replace(/[.,;:!)]+$/, '');
if (meantPath !== location.pathname) {
  location.replace(location.origin + meantPath + location.search + location.hash);
}

// Layout below the first screen can wait, unless the browser has a place to scroll to.
const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const hasPlace = load?.name.includes('#') || location.hash || history.state;
if (load?.type === 'navigate' && !hasPlace) marks.defers = '';

// Chromium holds the first paint back for a preloaded font, which a slow link cannot bring in time.
// A link is slow if the answer's first byte was late, or if this part of it was.
const [lateFirstByte, lateHead] = [100, 350];
if (load && !load.workerStart) {
  const { requestStart, responseStart } = load;
  if (responseStart - requestStart > lateFirstByte || performance.now() - requestStart > lateHead)
    document.querySelector('[as=font]')?.remove();
}

// CSS filters the list of posts by this, so that the right cards show from the first paint.
marks.category = new URLSearchParams(location.search).get('category') ?? '';

// An event ends on time in a stored page too, and in a tab that was left open. CSS does the rest.
function endEvents(): void {
  const ended = marks.endings?.split(' ').filter((time) => Number(time) <= Date.now()) ?? [];
  marks.ended = ended.join(' ');
  if (ended.includes(marks.banner as string)) delete marks.banner;
}
endEvents();
addEventListener('visibilitychange', endEvents);

// The app may take a visitor back to their place only until they do something.
marks.returning = '';
for (const type of ['pointerdown', 'click', 'keydown', 'wheel']) {
  addEventListener(type, () => delete marks.returning, true);
}

// A portrait that fails gives way to the initials beneath it.
addEventListener(
  'error',
  ({ target }) => target instanceof Image && 'portrait' in target.dataset && target.remove(),
  true,
);

// Holds a submit for the app to replay. Until then, CSS shows the notice under the form.
addEventListener('submit', (event) => {
  if ('hydrated' in marks) return;
  event.preventDefault();
  (event.target as HTMLElement).dataset.held = marks.holdNotice;
});
