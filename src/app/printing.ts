/** Paper cannot be unfolded, so whatever is closed opens for as long as the printing takes. */
export function unfoldForPrinting(): void {
  addEventListener('beforeprint', () => {
    for (const details of document.querySelectorAll<HTMLDetailsElement>('details:not([open])')) {
      details.open = true;
      addEventListener('afterprint', () => (details.open = false), { once: true });
    }
  });
}
