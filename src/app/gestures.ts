// Inlined in every document, just after its first screen. It answers taps until the app has loaded.

// The rest of the styles stand before this script, in markup that the app will take over.
const script = document.currentScript as Element;
document.head.append(script.previousSibling as Node);
script.remove();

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

// Stands in for `commandfor` in browsers that lack it, and while the dialog is still on its way.
addEventListener('click', ({ target }) => {
  const button = (target as Element).closest<HTMLElement>('[commandfor]');
  if (!button) return;
  const command = button.getAttribute('command');
  const dialog = document.querySelector<HTMLDialogElement>(`#${button.getAttribute('commandfor')}`);
  if (!dialog) addEventListener('DOMContentLoaded', () => button.click());
  else if ('commandForElement' in button) return;
  else if (command === 'close') dialog.close();
  else dialog.showModal();
});

// Choosing an entry closes the menu, even one that leads to no other document.
addEventListener('click', ({ target }) =>
  (target as Element).closest('nav a')?.closest('dialog')?.close(),
);
