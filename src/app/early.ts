// Inlined in every document. It covers the time between the first paint and the app.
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
const fontWait = 100;
if (load && !load.workerStart && load.responseStart - load.requestStart > fontWait) {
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

// One gesture does one thing: the second press of a double click or tap may only repeat a plain
// control, such as an arrow or a tick. It never acts on what the first press put in its way.
const doublePressTime = 450;
const fingerWidth = 32;
let press: PointerEvent | undefined;
let previous: { press: PointerEvent; control: Element | null } | undefined;
let isStray = false;

function judgePress(event: MouseEvent): void {
  if (!press) return;
  const control = (event.target as Element).closest('a, button, label, summary, input, textarea');
  const isTouch = press.pointerType === 'touch';
  // `detail` counts a mouse's clicks, even across documents. It is unreliable for taps, so a repeat
  // is also known by its time and place.
  const isCounted = event.detail > 1 && !(isTouch && previous);
  const isClose =
    previous !== undefined &&
    press.timeStamp - previous.press.timeStamp < doublePressTime &&
    Math.hypot(press.x - previous.press.x, press.y - previous.press.y) <=
      (isTouch ? fingerWidth : 0);
  const actsOnce = (isCounted || isTouch) && control?.matches('a, [type=submit]');
  isStray = (isCounted || isClose) && (control !== previous?.control || !!actsOnce);
  if (isStray) event.preventDefault();
  else previous = { press, control };
}

function dropStrayClick(event: MouseEvent): void {
  // A click by keyboard has a `detail` of 0, and is never dropped.
  if (!isStray || !event.detail) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Where the press began decides, since a selection of text may end outside the dialog. */
function closeByBackdrop(this: HTMLDialogElement, { target }: MouseEvent): void {
  if (!press || target !== this || this.matches('[closedby=none]')) return;
  const { left, right, top, bottom } = this.getBoundingClientRect();
  if (press.x < left || press.x > right || press.y < top || press.y > bottom) this.close();
}

addEventListener('pointerdown', (event) => {
  press = event;
  isStray = false;
  // iOS makes a click of a tap only on an element that listens for one.
  (event.target as Element).closest('dialog')?.addEventListener('click', closeByBackdrop);
});
addEventListener('mousedown', judgePress, true);
addEventListener('click', dropStrayClick, true);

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
