// A visitor who does things at random, and a record of what they typed and were told.
import type { BrowserContext, Page } from '@playwright/test';
import { field, said } from './leads.ts';
import { afterFrames } from './screen.ts';
import { expect, fillLead, installed } from './test.ts';

/** Lehmer's generator: the same seed gives the same walk. */
export function randomFrom(seed: number) {
  let state = (seed * 1_000_003) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export async function watchMessages(context: BrowserContext) {
  const heard = { submitted: new Set<string>(), calledSent: new Set<string>() };
  await context.exposeFunction('hear', (kind: keyof typeof heard, text: string) => {
    heard[kind].add(text);
  });
  await context.addInitScript(`{
    let last;
    addEventListener('submit', ({ target }) => {
      const text = target.elements.message?.value.trim();
      if (text && target.checkValidity()) hear('submitted', (last = text));
    }, true);
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      const isSent = added.some((node) => node.parentElement?.closest('#root') && node.textContent.includes('${said.sent}'));
      if (isSent && last) hear('calledSent', last);
    }).observe(document, { subtree: true, childList: true });
  }`);
  return heard;
}

export async function settled(tab: Page) {
  await tab.locator('[data-hydrated] main[aria-busy=false]').waitFor();
  await afterFrames(tab, 2);
}

/** The middle of a control that a finger can reach, that stays on the site and destroys nothing. */
function findControl(choice: number) {
  const spots = [...document.querySelectorAll('a, button, summary, label')]
    .filter((control) => !control.matches('[target], [download], [hreflang], [href^=mailto]'))
    .filter((control) => !/\.\w+$/.test(control.getAttribute('href') ?? ''))
    .filter((control) => control.textContent !== 'Discard')
    .map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return { control, x: x + width / 2, y: y + height / 2 };
    })
    .filter(({ control, x, y }) => control.contains(document.elementFromPoint(x, y)));
  const { x, y } = spots[Math.floor(choice * spots.length)] ?? { x: 0, y: 0 };
  return { x, y };
}

export async function tapAnything(tab: Page, choice: number, times: number) {
  const { x, y } = await tab.evaluate(findControl, choice);
  for (let tap = 0; tap < times; tap++) await tab.touchscreen.tap(x, y);
}

/** Does nothing at either end of the site's history, where a used dialog's entry is no step. */
export async function traverse(tab: Page, step: 1 | -1) {
  await tab
    .evaluate(
      `(async () => {
    const skipped = ${step} < 0 && history.state?.dialogOver && !document.querySelector('dialog[open]');
    // An answer may close the dialog before Back takes effect, which then goes one entry further.
    const maySkip = skipped || (${step} < 0 && document.querySelector('dialog[open] [type=submit][aria-disabled=true]'));
    const from = navigation.currentEntry.index;
    const entry = navigation.entries()[from + ${step} - Number(!!maySkip)];
    if (!entry) return;
    history.go(${step});
    for (const _ of skipped ? [1, 2] : [1]) {
      await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
    }
  })()`,
    )
    .catch((error: Error) => expect(error.message).toContain('context was destroyed'));
}

export async function contactForm(tab: Page) {
  const dialog = tab.getByRole('dialog', { name: 'Contact Us' });
  // An answer that is on its way may yet close the dialog.
  await expect(tab.getByText('Sending...')).toHaveCount(0);
  if (await dialog.isVisible()) return dialog;
  if (await tab.getByRole('dialog').isVisible()) await tab.keyboard.press('Escape');
  // That page has the form in place of the dialog.
  if (new URL(tab.url()).pathname === '/contact') return tab.getByRole('main');
  await tab.getByRole('button', { name: 'Contact Us' }).last().press('Enter');
  return dialog;
}

/** Adds to the message, as a visitor does who has thought of one more thing. */
export async function typeWord(tab: Page, word: string) {
  const dialog = await contactForm(tab);
  await fillLead(dialog);
  await field(dialog, 'Message').press('Control+End');
  await tab.keyboard.insertText(` ${word}`);
}

export async function goOffline(tab: Page) {
  await installed(tab);
  await tab.context().setOffline(true);
}
